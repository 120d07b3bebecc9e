"""What netnew reads in one file."""

from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True)
class PreviewEntry:
    line: int
    title: str | None
    identifier: str | None  # of its subject
    rule: str
    noted_at: datetime | None  # its own time, in a log
    flags: list[str]
    cites: list[str]
    key_points: list[str]


@dataclass(frozen=True)
class UnreadLink:
    line: int
    url: str
    is_background: bool  # it stands among references or contents, or in a footer


@dataclass(frozen=True)
class Preview:
    path: str
    kind: str  # note, candidates, card, living_doc or queue
    form: str | None  # of a note: single, list, log or chatter
    noted_at: datetime | None
    time_basis: str | None
    problems: list[str]
    is_thin: bool  # a build would raise `thin_note`
    is_guesswork: bool  # a build would raise `guessed_entries`
    entries: list[PreviewEntry]
    unread_links: list[UnreadLink]
