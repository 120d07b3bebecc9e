"""The brief as JSON: enough for a person or a model to write from."""

from dataclasses import fields
from typing import Any

from netnew.report.brief.facts import Facts
from netnew.report.tables import to_json
from netnew.results.brief import Brief, IncrementRow, Item

_MOST_KEY_POINTS = 3


def brief_as_json(brief: Brief, language: str) -> str:
    facts = Facts(brief, language)
    return to_json(
        {
            "topic": brief.topic,
            "since": brief.since,
            "until": brief.until,
            "summary": brief.summary,
            "items": [_item(facts, item) for item in brief.items],
            "findings": brief.findings,
            "near_misses": brief.near_misses,
            "topics": [vars(topic) | {"axes": list(topic.axes.values())} for topic in brief.topics.values()],
            "files": brief.files,
        }
    )


def _item(facts: Facts, item: Item) -> dict[str, Any]:
    return _pick(item, *(field.name for field in fields(IncrementRow))) | {
        "counted_as": item.counted_as,
        "key_points": [_pick(point, "quote", "path", "line") for point in facts.quotes(item, _MOST_KEY_POINTS)],
        "sources": [_pick(source, "author", "path", "line", "day", "publishers") for source in item.sources],
        "stand_in": item.stand_in and _pick(item.stand_in, "not_counted_because", "path", "line", "filed_by"),
        "before": item.before and _pick(item.before, "n_sources", "credibility"),
        "neighbours": item.neighbours,
        "section": item.section,
        "axes": [placement.axis for placement in item.placements],
        "identifiers": [row.identifier for row in item.identifiers],
        "comments": item.comments,
        "also_in": item.also_in,
    }


def _pick(row: object, *names: str) -> dict[str, Any]:
    return {name: getattr(row, name) for name in names}
