"""The answers of `seen` and `search`."""

from dataclasses import dataclass, field
from datetime import date, datetime


@dataclass(frozen=True)
class Sighting:
    """Whether the team has what one id, link, name or title stands for."""

    query: str
    seen: bool = False
    # reported: an inbox file or a card keeps it. held: only a living document has it.
    # set_aside: its entries all discard it, or are in the queue. cited: notes only point to it.
    status: str = "unseen"
    matched_by: str | None = None  # identifier, same_title or short_name
    item_key: str | None = None
    title: str | None = None
    first_seen_at: datetime | None = None
    n_sources: int = 0
    held_in: list[str] = field(default_factory=list)  # the topics whose living documents hold it


@dataclass(frozen=True)
class Hit:
    """An item at the entry that matches best, or a file's text outside its entries, which has no `item_key`."""

    item_key: str | None
    title: str
    day: date | None
    path: str
    line: int
    snippet: str
    n_files: int  # in which the item has the words
