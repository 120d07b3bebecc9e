"""What stands behind an item. Each field is the column of that name in the mart that the class names."""

from dataclasses import dataclass, field
from datetime import date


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
