"""A topic's brief for a window. The models have decided all that is in it."""

from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta

from netnew.results.evidence import Finding, Identifier, KeyPoint, Mention, Neighbour, Placement

CHART_DAYS = 30


@dataclass(frozen=True)
class IncrementRow:
    """From `daily_increment`."""

    day: date
    topic: str
    item_key: str
    title: str
    status: str
    fit: str
    axis: str
    n_sources: int
    n_publishers: int
    credibility: str
    rank: int
    kind: str
    url: str | None
    evidence: str
    first_seen_at: datetime | None
    is_changed: bool
    is_featured: bool
    priority: str | None


@dataclass(frozen=True)
class Item(IncrementRow):
    """A row of the increment, with its evidence as of the window's end."""

    mentions: list[Mention] = field(default_factory=list)
    key_points: list[KeyPoint] = field(default_factory=list)
    neighbours: list[Neighbour] = field(default_factory=list)
    identifiers: list[Identifier] = field(default_factory=list)
    placements: list[Placement] = field(default_factory=list)

    def quotes(self, language: str, most: int = 3) -> list[KeyPoint]:
        """In the reader's language where the notes have it, so that a translated twin is not quoted twice."""
        preferred = [point for point in self.key_points if point.is_chinese == (language == "zh")]
        distinct: dict[str, KeyPoint] = {}
        for point in preferred or self.key_points:
            distinct.setdefault(point.quote[:24], point)
        return list(distinct.values())[:most]


@dataclass(frozen=True)
class BriefFinding(Finding):
    """A finding that is open at the window's end."""

    title: str | None
    message_zh: str
    next_step_zh: str
    is_news: bool  # it arose in the window, or is about an item in it


@dataclass(frozen=True)
class Summary:
    """From `increment_summary`."""

    n_net_new: int = 0
    n_adjacent: int = 0
    n_carried: int = 0
    n_anchored: int = 0
    n_ready: int = 0
    warrants_new_version: bool = False


@dataclass(frozen=True)
class Axis:
    """From `topic_axes`."""

    axis: str
    name_en: str
    name_zh: str
    section: str | None


@dataclass(frozen=True)
class LivingDocument:
    """From `living_documents`."""

    path: str
    version_label: str | None
    next_version_label: str | None
    updated_at: datetime | None
    next_registers: list[str]


@dataclass(frozen=True)
class CheckedFile:
    """From `notes`."""

    path: str
    kind: str
    author: str | None
    noted_at: datetime


@dataclass(frozen=True)
class DayCount:
    """A day's core, net-new items on one axis."""

    day: date
    axis: str
    n_items: int


@dataclass(frozen=True)
class Brief:
    """From `since` up to, but not including, `until`."""

    topic: str
    since: datetime
    until: datetime
    is_since_last: bool  # it holds what has arrived since the last brief, whatever its date
    items: list[Item]
    findings: list[BriefFinding]
    summary: Summary
    net_new_before: int
    net_new_elsewhere: dict[str, int]  # by topic
    axes: dict[str, Axis]
    living_document: LivingDocument | None
    files: list[CheckedFile]
    n_unplaced: int
    net_new_by_day: list[DayCount]

    @property
    def last_day(self) -> date:
        return max(self.since, self.until - timedelta(microseconds=1)).date()

    @property
    def is_whole_days(self) -> bool:
        return self.since.time() == self.until.time() == time()
