"""The results that an agent needs less of than the library gives."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from netnew.results.brief import Brief, Item, Summary
from netnew.results.draft import Draft, LeftOut
from netnew.results.evidence import KeyPoint


@dataclass(frozen=True)
class BriefItem:
    rank: int
    item_key: str
    title: str
    url: str | None
    topic: str
    axis: str
    section: str | None
    status: str
    fit: str
    priority: str | None
    credibility: str
    n_sources: int
    why: str
    key_points: list[KeyPoint]
    sources: list[str]  # as path:line
    neighbours: list[str]
    comments: list[str]


@dataclass(frozen=True)
class BriefPage:
    """`items` are a stretch of the window's `n_items`. `findings` are those that arose in it or are about its items."""

    topic: str
    since: datetime
    until: datetime
    summary: Summary
    n_items: int
    items: list[BriefItem]
    findings: list[str]


@dataclass(frozen=True)
class Diff:
    path: str
    n_added: int
    left_out: tuple[LeftOut, ...]
    diff: str


@dataclass(frozen=True)
class Rows:
    rows: list[dict[str, Any]]
    has_more: bool


def brief_page(brief: Brief, language: str, offset: int, limit: int) -> BriefPage:
    items = [_item(item, language) for item in brief.items[offset : offset + limit]]
    findings = [] if offset else [f"{finding.rule}: {finding.message}" for finding in brief.findings]
    return BriefPage(brief.topic, brief.since, brief.until, brief.summary, len(brief.items), items, findings)


def diff_of(draft: Draft) -> Diff:
    return Diff(draft.path, len(draft.edits), draft.left_out, draft.diff_text)


def _item(item: Item, language: str) -> BriefItem:
    return BriefItem(
        rank=item.rank,
        item_key=item.item_key,
        title=item.title,
        url=item.url,
        topic=item.topic,
        axis=item.axis,
        section=item.section,
        status=item.status,
        fit=item.fit,
        priority=item.priority,
        credibility=item.credibility,
        n_sources=item.n_sources,
        why=item.why_zh if language == "zh" else item.why,
        key_points=item.quotes(language),
        sources=[f"{source.path}:{source.line}" for source in item.sources],
        neighbours=[neighbour.title for neighbour in item.neighbours],
        comments=item.comments,
    )
