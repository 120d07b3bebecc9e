"""Checks the notes that a brief cites."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from netnew.audit.case import Case
from netnew.results.audit import Fault

_FILE = re.compile(r"(?<![\w./-])[\w./-]{1,300}\.(?:md|json)\b", re.ASCII)


@dataclass(frozen=True)
class _Note:
    path: str
    noted_at: datetime


def future_sources(case: Case) -> Iterator[Fault]:
    dated = "notes where time_basis not in ('git', 'file') and kind not in ('living_doc', 'queue')"
    by_name = case.warehouse.fetch_by("parse_filename(path, 'forward_slash')", _Note, dated)
    written = f"{case.written_at:%Y-%m-%d %H:%M}" if case.written_at else case.window.last_day
    for line in case.lines:
        for cited in _FILE.findall(line.text):
            namesakes = by_name[cited.rpartition("/")[2]]
            meant = [note for note in namesakes if note.path.endswith(cited) or cited.endswith(note.path)]
            if len(meant) == 1 and _is_later(meant[0], case):
                note = f"{meant[0].path} of {meant[0].noted_at:%Y-%m-%d %H:%M}"
                yield Fault("future_source", line.number, f"cites {note}, later than the brief ({written})")


def _is_later(note: _Note, case: Case) -> bool:
    return note.noted_at > case.written_at if case.written_at else note.noted_at >= case.window.until
