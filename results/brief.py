"""A topic's brief for a window. The models have decided all that is in it."""

from dataclasses import dataclass, field
from datetime import date, datetime

from netnew.results.evidence import (
    Finding,
    Identifier,
    KeyPoint,
    Mention,
    NearMiss,
    Neighbour,
    Placement,
    Standing,
    stand_in_among,
)
from netnew.results.span import TopicSpan

TREND_WEEKS = 5
LONG_WINDOW_DAYS = 4  # a window of so many days is laid out by axis, and says which axes grew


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
    hold_reason: str | None
    is_pinned: bool
    relevance: float
    interest: float
    ranked_by: list[str]
    why: str
    why_zh: str


@dataclass(frozen=True)
class Item(IncrementRow):
    """A row of the increment, with its evidence as of the window's end."""

    mentions: list[Mention] = field(default_factory=list)
    key_points: list[KeyPoint] = field(default_factory=list)  # those that say different things
    neighbours: list[Neighbour] = field(default_factory=list)
    identifiers: list[Identifier] = field(default_factory=list)
    placements: list[Placement] = field(default_factory=list)  # on its axes in this topic, the best first
    comments: list[str] = field(default_factory=list)  # reviewers'
    also_in: list[str] = field(default_factory=list)  # its other topics, in a brief of all topics
    before: Standing | None = None  # at the window's start, if it has moved since

    @property
    def counted_as(self) -> str:
        """Which of the summary's four counts it is in: net_new, adjacent, carried or anchored."""
        return "adjacent" if (self.status, self.fit) == ("net_new", "adjacent") else self.status

    @property
    def section(self) -> str | None:
        """The heading of the living document that it belongs under."""
        return self.placements[0].section if self.placements else None

    @property
    def sources(self) -> list[Mention]:
        return [mention for mention in self.mentions if mention.counts_as_source]

    @property
    def stand_in(self) -> Mention | None:
        return stand_in_among(self.mentions)

    def quotes(self, language: str, most: int = 2) -> list[KeyPoint]:
        """In the reader's language where the notes have it."""
        preferred = [point for point in self.key_points if point.is_chinese == (language == "zh")]
        return (preferred or self.key_points)[:most]


@dataclass(frozen=True)
class BriefFinding(Finding):
    """A finding that is open at the window's end."""

    title: str | None
    message_zh: str
    next_step_zh: str
    is_news: bool  # it arose in the window, or is about an item in it


@dataclass(frozen=True)
class BriefNearMiss(NearMiss):
    url: str | None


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
class AxisWeek:
    """From `axis_trends_until`: the seven days from `week` on. The last week ends with the window."""

    week: date
    axis: str
    n_net_new: int
    change: int


@dataclass(frozen=True)
class Edit:
    """A row of a topic's increment that has a priority."""

    item_key: str
    title: str
    axis: str
    section: str | None
    priority: str
    hold_reason: str | None


@dataclass(frozen=True)
class Backlog:
    """What was first seen before the window, and is in `backlog` still."""

    n_items: int = 0
    n_high_priority: int = 0


@dataclass(frozen=True)
class Topic:
    """What a brief says of one topic as a whole."""

    name: str
    summary: Summary
    axes: dict[str, Axis]
    living_document: LivingDocument | None
    edits: list[Edit]
    backlog: Backlog
    trends: list[AxisWeek]


@dataclass(frozen=True)
class Brief(TopicSpan):
    """In a brief of all topics, `topic` is `all`."""

    is_since_last: bool  # it holds what has arrived since the last brief, whatever its date
    is_all_topics: bool
    items: list[Item]
    findings: list[BriefFinding]
    topics: dict[str, Topic]
    net_new_before: int  # in as many days before the window
    net_new_elsewhere: dict[str, int]  # by topic
    files: list[CheckedFile]
    n_unplaced: int
    near_misses: list[BriefNearMiss]

    @property
    def summary(self) -> Summary:
        """Of all its topics together."""
        summaries = [vars(topic.summary) for topic in self.topics.values()]
        counts = {name: sum(each[name] for each in summaries) for name in vars(Summary()) if name.startswith("n_")}
        return Summary(**counts, warrants_new_version=any(each["warrants_new_version"] for each in summaries))

    @property
    def is_long(self) -> bool:
        return self.n_days >= LONG_WINDOW_DAYS
