"""Tonight's edit of a living document."""

from dataclasses import dataclass
from datetime import datetime

PRIORITIES = ("high", "medium", "low", "hold")


@dataclass(frozen=True)
class Edit:
    """One item, as it is added to the document."""

    item_key: str
    title: str
    url: str | None
    key_point: str | None
    priority: str
    section: str  # the heading that it stands under
    register: str | None  # its number, such as D148, if it is disputed or unverified
    line: int  # in the edited document
    text: str


@dataclass(frozen=True)
class LeftOut:
    """An item that was due and is not added."""

    item_key: str
    title: str
    reason: str  # no_register, in_register, already_held, not_in_backlog or not_read_back


@dataclass(frozen=True)
class Draft:
    topic: str
    path: str  # within the knowledge base
    edits: tuple[Edit, ...]
    left_out: tuple[LeftOut, ...]
    new_headings: tuple[str, ...]
    version: str | None  # the new version and update time, where the edit moves them
    updated_at: datetime | None
    diff: bytes  # its lines are in the document's encoding
    diff_text: str  # the same edit for reading, whatever the encoding
    is_applied: bool
