"""Checks the notes that a brief cites."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from urllib.parse import unquote

from netnew.audit.case import Case
from netnew.extract.fields.dates import path_moment
from netnew.results.audit import Fault

# Chinese prose runs up to a path with no space, so Chinese is part of one only after a separator.
_FILE = re.compile(r"(?<![\w./%-])(?=[\w./])(?:[\w./%-]|(?<=[_/一-鿿-])[一-鿿]){1,300}?\.(?:md|json)\b", re.ASCII)
_WIKI_LINK = re.compile(r"(?<=\[\[)[^\[\]|#]{1,300}(?=(?:[|#][^\[\]]*)?\]\](?!\())")


@dataclass(frozen=True)
class _Note:
    path: str
    noted_at: datetime


def future_sources(case: Case) -> Iterator[Fault]:
    # A log states the time of its last edit, but it has been there since its first entry.
    dated = """(
        select path, least(noted_at, first_entry_at) as noted_at from notes
        left join (select path, min(noted_at) as first_entry_at from mentions group by path) using (path)
        where time_basis not in ('git', 'file') and kind not in ('living_doc', 'queue')
    )"""
    by_name = case.warehouse.fetch_by("parse_filename(path, 'forward_slash')", _Note, dated)
    written = f"{case.written_at:%Y-%m-%d %H:%M}" if case.written_at else case.window.last_day
    for line in case.lines:
        for cited in _FILE.findall(line.text):
            namesakes = by_name[cited.rpartition("/")[2]]
            meant = [note for note in namesakes if note.path.endswith(cited) or cited.endswith(note.path)]
            if len(meant) == 1 and _is_later(meant[0], case):
                note = f"{meant[0].path} of {meant[0].noted_at:%Y-%m-%d %H:%M}"
                yield Fault("future_source", line.number, f"cites {note}, later than the brief ({written})")


def missing_notes(case: Case) -> Iterator[Fault]:
    """A file counts as a note by its folder or by a date in its name, so `config.json` in a title does not."""
    config = case.warehouse.workspace.config
    inbox = f"{config.folders.inbox}/"
    authors = {file.path.removeprefix(inbox).partition("/")[0] for file in case.files if file.path.startswith(inbox)}
    own = (config.folders.inbox, config.folders.cards, config.folders.knowledge)
    folders = "|".join(map(re.escape, sorted({*own, *(folder.rpartition("/")[2] for folder in own), *authors})))
    in_folder = re.compile(
        rf"(?<![A-Za-z\d_-])(?:{folders})/[^\s*<>{{}}…,，、;；:：()（）`]{{1,300}}?\.(?:md|json)(?![A-Za-z])"
    )
    for line in case.lines:
        matches = list(in_folder.finditer(line.text))
        matches += [
            match
            for match in _FILE.finditer(line.text)
            if path_moment(match[0], config.zone) and not any(_overlap(match.span(), other.span()) for other in matches)
        ]
        matches += [match for match in _WIKI_LINK.finditer(line.text) if path_moment(match[0], config.zone)]
        links = [(pointer.start, pointer.end) for pointer in line.pointers if pointer.url]
        for match in matches:
            cited = match[0]
            is_plain = "..." not in cited and not any(_overlap(match.span(), link) for link in links)
            if is_plain and not _exists(cited, case):
                yield Fault("missing_note", line.number, f"cites {cited}, which is not in the knowledge base")


def _exists(cited: str, case: Case) -> bool:
    """Briefs shorten a path from its left, or lengthen it to their own machine's."""
    cited = unquote(cited) + ("" if cited.endswith((".md", ".json")) else ".md")
    tail = cited.lstrip("./")
    root = case.warehouse.workspace.config.root
    is_scanned = any(file.path.endswith(tail) or cited.endswith(file.path) for file in case.files)
    return is_scanned or os.path.exists(root / tail)  # noqa: PTH110 (Path.exists raises on a name that is too long)


def _overlap(one: tuple[int, int], other: tuple[int, int]) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def _is_later(note: _Note, case: Case) -> bool:
    return note.noted_at > case.written_at if case.written_at else note.noted_at >= case.window.until
