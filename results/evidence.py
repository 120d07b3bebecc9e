"""What stands behind an item. Each field is the column of that name in the mart that the class names."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, datetime

_STAND_INS = ("card", "digest", "secondhand", "copy")


@dataclass(frozen=True)
class Mention:
    """From `mentions`."""

    path: str
    line: int
    author: str | None
    day: date
    counts_as_source: bool
    not_counted_because: str | None
    derived_from: str | None
    publishers: list[str] = field(default_factory=list)
    filed_by: str | None = None


def stand_in_among(mentions: Sequence[Mention]) -> Mention | None:
    """An item has one source even if no mention counts as one. That is its card, or else its first listing."""
    if any(mention.counts_as_source for mention in mentions):
        return None
    listings = [mention for mention in mentions if mention.not_counted_because in _STAND_INS]
    return min(listings, key=lambda mention: mention.not_counted_because != "card", default=None)


@dataclass(frozen=True)
class Identifier:
    """From `item_identifiers`."""

    identifier: str
    merged_into: str | None
    merge_reason: str | None
    merge_detail: str | None


@dataclass(frozen=True)
class Placement:
    """From `placements`."""

    topic: str
    axis: str
    rank: int
    fit: str
    score: float
    reason: str
    rule: str
    axis_rule: str
    section: str | None
    section_line: int | None


@dataclass(frozen=True)
class Standing:
    """From `item_states`: an item's counts and tier from one moment on."""

    valid_from: datetime
    n_sources: int
    n_publishers: int
    evidence: str
    credibility: str
    is_disputed: bool
    is_doubted: bool


@dataclass(frozen=True)
class NearMiss:
    """From `near_misses`."""

    day: date
    topic: str
    item_key: str
    title: str
    score: float
    reason: str
    rule: str


@dataclass(frozen=True)
class KeyPoint:
    """From `key_points`."""

    quote: str
    path: str
    line: int
    is_chinese: bool


@dataclass(frozen=True)
class Neighbour:
    """From `neighbours`."""

    title: str
    line: int


@dataclass(frozen=True)
class Finding:
    """From `findings`."""

    finding_key: str
    rule: str
    severity: str
    item_key: str | None
    path: str | None
    line: int | None
    message: str
    first_seen_on: date
    due_on: date
    age_days: int
    next_step: str


@dataclass(frozen=True)
class Correction:
    """From `corrections`."""

    identifier: str
    topic: str | None
    decision: str | None
    set_axis: str | None
    same_as: str | None
    split: str | None
    comment: str | None
