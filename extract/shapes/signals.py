"""How much an author and their sources think of an entry: scores, stars, votes and the like."""

import re
from functools import lru_cache
from itertools import starmap

from netnew.extract.caching import CACHE_SIZE
from netnew.extract.markers import Markers
from netnew.extract.records import Signal
from netnew.extract.shapes.subjects import Part
from netnew.extract.tree.nodes import Node

_NUMBER = re.compile(
    r"(?P<number>\d(?<![\d.,/:-]\d)(?<![a-zA-Z]\d)[\d,]{0,12}+(?:\.\d{1,2})?+)(?P<unit>[kKM万](?![a-z]))?"
    r"(?: ?/ ?(?P<scale>100|10|5)(?![\d/])|(?![-:/.]\d))"
)
_WORD_BEFORE = re.compile(r"[ :：]{0,3}\ufe0f?([^\W\d]{1,12}|[⭐★▲👍💬❤])")  # matched backwards
_WORD_AFTER = re.compile(r" ?[个条]?([^\W\d]{1,12}+(?![:：])|[⭐★▲👍💬❤](?!\ufe0f? ?\d))")
_ROW_OF_STARS = re.compile(r"(?:[⭐★]\ufe0f? ?){2,5}(?![\d⭐★])")
_MAY_COUNT = re.compile("[0-9⭐★]")
_UNITS = {None: 1, "k": 1e3, "K": 1e3, "万": 1e4, "M": 1e6}
_LONGEST_BYLINE = 100
_START_OF_PROSE = 40
_MOST_LINES = 12
_USUAL_SCALE = 10


def signals_of(lead: Node, parts: list[Part], under: list[Node], markers: Markers) -> list[Signal]:
    """From round the title, short lines and cells, but not from prose. The first of a kind counts."""
    text, title = lead.head.text, lead.title
    after = text[title.end :]
    bylines = [text[: title.start], after if len(after) < _LONGEST_BYLINE else after[:_START_OF_PROSE]]
    for node, _ in parts[:_MOST_LINES]:
        if node is not lead and len(node.head.text) < _LONGEST_BYLINE:
            bylines.append(node.head.text)
    found: dict[str, float] = {}
    for byline in reversed(bylines):
        if byline and _MAY_COUNT.search(byline):
            found.update(_in_byline(byline, markers))
    for column, cell in parts[0][0].counts:
        found.update(_in_cell(column, cell, markers))
    if "score" in found and ("comments" in found or found["score"] > 1):  # a forum's score is its votes
        found.setdefault("votes", round(found.pop("score") * _USUAL_SCALE))
    if "rating" in found:
        found["score"] = found.pop("rating")
    for above in under[-2:]:
        if markers.is_highlight(above.head.text):
            found["highlight"] = 1
    return list(starmap(Signal, found.items()))


@lru_cache(CACHE_SIZE)
def _in_cell(column: str, cell: str, markers: Markers) -> list[tuple[str, float]]:
    signal = markers.signal_of(column)
    if cell.isdigit() and not signal:
        return []
    number = _NUMBER.search(cell) if signal else None
    return [_measure(signal, number)] if signal and number else _in_byline(cell, markers)


@lru_cache(CACHE_SIZE)
def _in_byline(text: str, markers: Markers) -> list[tuple[str, float]]:
    found = []
    for number in _NUMBER.finditer(text):
        signal = _named_beside(
            text[max(0, number.start() - 15) : number.start()], text[number.end() : number.end() + 15], markers
        )
        if signal or (number["scale"] == "10" and _value(number) <= _USUAL_SCALE):
            found.append(_measure(signal or "score", number))
    if not found and (stars := _ROW_OF_STARS.search(text)):
        found.append(("rating", (stars[0].count("⭐") + stars[0].count("★")) / 5))
    return found[::-1]


def _named_beside(before: str, after: str, markers: Markers) -> str | None:
    if (word := _WORD_BEFORE.match(before[::-1])) and (signal := markers.signal_of(word[1][::-1])):
        return signal
    word = _WORD_AFTER.match(after)
    return markers.signal_of(word[1]) if word else None


def _value(number: re.Match[str]) -> float:
    return float(number["number"].replace(",", "")) * _UNITS[number["unit"]]


def _measure(signal: str, number: re.Match[str]) -> tuple[str, float]:
    """A number that states its scale is a rating, whatever stands beside it."""
    value = _value(number)
    if number["scale"] and value <= int(number["scale"]):
        return "rating", value / int(number["scale"])
    return signal, value / _USUAL_SCALE if signal == "score" else value
