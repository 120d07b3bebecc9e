"""Which of netnew's own files can change a table. Only an edit of one of these makes a warehouse stale."""

import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from netnew.core.scan import PACKAGE, digest_of, fingerprint

_READING_CODE = ("extract", "warehouse/loading", "core/decoding.py", "core/spreadsheet.py", "core/text.py")
_PROJECT_FOLDERS = ("dbt_project/models", "dbt_project/macros", "dbt_project/tests")
_PROJECT_SETTINGS = ("dbt_project/dbt_project.yml", "dbt_project/profiles.yml")


def project_files() -> list[str]:
    """What dbt needs to build. The models' descriptions, contracts and unit tests are for a plain `dbt build`."""
    return [
        *_files(_PROJECT_FOLDERS, (".sql", "_sources.yml")),
        *_files(("seeds",), (".csv", ".yml")),
        *_PROJECT_SETTINGS,
    ]


@cache
def reader_digest() -> str:
    """Changes with the code that turns files into raw tables."""
    return _digest(list(_files(_READING_CODE, (".py", ".sql"))))


@cache
def release_digest() -> str:
    return digest_of((reader_digest() + _digest(project_files())).encode())


def _digest(paths: list[str]) -> str:
    return fingerprint({path: digest_of(Path(PACKAGE, path).read_bytes()) for path in paths})


def _files(places: tuple[str, ...], endings: tuple[str, ...]) -> Iterator[str]:
    for place in places:
        if place.endswith(endings):
            yield place
        for folder, _, names in os.walk(PACKAGE / place):
            inside = place + folder.removeprefix(str(PACKAGE / place))
            yield from (f"{inside}/{name}" for name in names if name.endswith(endings))
