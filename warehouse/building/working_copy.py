"""The copy of the warehouse that a build works on, and how it takes the warehouse's place."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

import duckdb

from netnew.core.files import sync
from netnew.warehouse.building.spare import copy_or_take_spare
from netnew.warehouse.reading import OFFLINE, literal

_NAME = "build.duckdb"  # as in profiles.yml
_UNSYNCED = OFFLINE | {"fsync_mode": "none"}  # a copy that fails is thrown away


@contextmanager
def working_copy(work: Path) -> Iterator[Path]:
    """Where the copy goes. DuckDB cannot write below a folder with `?` in its name, so then it goes elsewhere."""
    with tempfile.TemporaryDirectory(prefix="netnew-") if "?" in str(work) else nullcontext(work) as folder:
        copy = Path(folder, _NAME)
        _remove(copy)
        try:
            yield copy
        finally:
            _remove(copy)


@contextmanager
def opened_copy(copy: Path, db: Path) -> Iterator[duckdb.DuckDBPyConnection]:
    if db.exists():
        copy_or_take_spare(db, copy)
    # This storage version lets older DuckDB clients read the marts. A copy keeps the version that it has.
    storage = "" if copy.exists() else ", storage_version 'v1.4.0'"
    with duckdb.connect(config=_UNSYNCED) as connection:
        connection.execute(f"attach {literal(copy)} as build (recovery_mode no_wal_writes{storage}); use build")
        yield connection
        connection.execute("checkpoint build")


def publish(copy: Path, work: Path, db: Path) -> None:
    if _log_of(copy).exists():
        with duckdb.connect(copy, config=_UNSYNCED) as connection:
            connection.execute("checkpoint")
    beside = Path(shutil.move(copy, work / _NAME))  # only a rename within one file system is atomic
    if db.exists():
        shutil.copymode(db, beside)
    sync(beside)
    _log_of(db).unlink(missing_ok=True)  # it would be replayed into the new file
    beside.replace(db)


def _remove(database: Path) -> None:
    database.unlink(missing_ok=True)
    _log_of(database).unlink(missing_ok=True)


def _log_of(database: Path) -> Path:
    return database.with_name(database.name + ".wal")
