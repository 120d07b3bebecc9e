"""All that is known of one item, and why."""

from dataclasses import dataclass
from datetime import datetime

from netnew.results.evidence import Correction, Finding, Identifier, Mention, Placement


@dataclass(frozen=True)
class RuledIdentifier(Identifier):
    merge_rule: str | None


@dataclass(frozen=True, kw_only=True)
class RuledMention(Mention):
    role: str
    title: str | None
    rule: str


@dataclass(frozen=True)
class Standing:
    """An item's counts and tier from one moment on."""

    valid_from: datetime
    n_sources: int
    n_publishers: int
    evidence: str
    credibility: str
    is_disputed: bool
    is_doubted: bool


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
    findings: list[Finding]
    corrections: list[Correction]
