"""All that is known of one item, and why."""

from dataclasses import dataclass
from datetime import date, datetime

from netnew.results.evidence import Correction, Finding, Identifier, Mention, NearMiss, Placement, Standing


@dataclass(frozen=True)
class RuledIdentifier(Identifier):
    merge_rule: str | None


@dataclass(frozen=True, kw_only=True)
class RuledMention(Mention):
    role: str
    title: str | None
    rule: str


@dataclass(frozen=True)
class TranslatedFinding(Finding):
    message_zh: str


@dataclass(frozen=True)
class Ranking:
    """From `daily_increment`: where it stood in one day's brief."""

    day: date
    topic: str
    status: str
    rank: int
    is_featured: bool
    interest: float
    why: str
    why_zh: str


@dataclass(frozen=True)
class Explanation:
    item_key: str
    kind: str
    title: str
    url: str | None
    first_seen_at: datetime | None
    n_sources: int
    n_publishers: int
    evidence: str
    credibility: str
    identifiers: list[RuledIdentifier]
    mentions: list[RuledMention]
    standings: list[Standing]
    placements: list[Placement]
    near_misses: list[NearMiss]  # the first in each topic that it missed
    rankings: list[Ranking]  # on the days when a brief listed it
    findings: list[TranslatedFinding]
    corrections: list[Correction]
