"""The brief as JSON: enough for a person or a model to write from."""

from dataclasses import fields
from typing import Any

from netnew.report.tables import to_json
from netnew.results.brief import Brief, IncrementRow, Item

_MOST_KEY_POINTS = 3


def brief_as_json(brief: Brief, language: str) -> str:
    return to_json(
        {
            "topic": brief.topic,
            "since": brief.since,
            "until": brief.until,
            "summary": brief.summary,
            "items": [_item(item, language) for item in brief.items],
            "findings": brief.findings,
            "near_misses": brief.near_misses,
            "topics": [vars(topic) | {"axes": list(topic.axes.values())} for topic in brief.topics.values()],
            "files": brief.files,
        }
    )


def _item(item: Item, language: str) -> dict[str, Any]:
    return _pick(item, *(field.name for field in fields(IncrementRow))) | {
        "key_points": [_pick(point, "quote", "path", "line") for point in item.quotes(language, _MOST_KEY_POINTS)],
        "sources": [_pick(source, "author", "path", "line", "day", "publishers") for source in item.sources],
        "neighbours": item.neighbours,
        "section": item.section,
        "axes": [placement.axis for placement in item.placements],
        "identifiers": [row.identifier for row in item.identifiers],
        "comments": item.comments,
        "also_in": item.also_in,
    }


def _pick(row: object, *names: str) -> dict[str, Any]:
    return {name: getattr(row, name) for name in names}
