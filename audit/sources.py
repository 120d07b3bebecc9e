"""Checks the number of sources that a brief gives an item."""

import re
from collections.abc import Iterator
from functools import cache

from netnew.audit.case import Case, Standing
from netnew.audit.counts import source_claims
from netnew.audit.written_brief import Line
from netnew.results.audit import Fault

_TOGETHER_WITH = re.compile(r"形成|\btogether\b|\bcombined\b")
_OPEN_BRACKET = re.compile(r"[^()（）]{0,24}[(（][^()（）]*")
_SHORTEST_TITLE = 12
_LONGEST_REMARK = 100  # a longer list item has a subject of its own


def overcounted_sources(case: Case) -> Iterator[Fault]:
    for line in case.lines:
        for claim, claimed in source_claims(line):
            item = _subject_of(case, line, claim.start())
            if item and claimed > item.n_sources:
                message = f"gives {item.name} {claimed} sources; it has {item.n_sources}"
                yield Fault("overcounted_sources", line.number, message)


def _subject_of(case: Case, line: Line, position: int) -> Standing | None:
    """The item whose brackets hold the claim; else the only one in its clause, its line, or the line above."""
    clause_start = line.clause_start(position)
    if _TOGETHER_WITH.search(line.text, clause_start, position):
        return None
    named = _named_in(case, line)
    before = [(end, key) for end, key in named if clause_start <= end <= position]
    if before and _OPEN_BRACKET.fullmatch(line.text, before[-1][0], position):
        return case.items.get(before[-1][1])
    keys = {key for _, key in before or named}
    names_its_own_subject = line.is_item and len(line.text) > _LONGEST_REMARK
    if not keys and line.parents and not names_its_own_subject and " + " not in line.parents[0].text:
        keys = {key for _, key in _named_in(case, line.parents[0])}
    return case.items.get(keys.pop()) if len(keys) == 1 else None


def _named_in(case: Case, line: Line) -> list[tuple[int, str]]:
    """Where each id or title in the line ends, and its item's key, or the identifier if it matches none."""
    named = [(pointer.end, case.keys.get(pointer.identifier, pointer.identifier)) for pointer in line.pointers]
    text = line.text.lower()
    for item in case.increment:
        named += [(match.end(), item.item_key) for match in _name_pattern(item.title.lower()).finditer(text)]
    return sorted(named)


@cache
def _name_pattern(title: str) -> re.Pattern[str]:
    """The whole title, or the coined name that it opens with."""
    short = re.match(r"([a-z0-9-]{5,})[:：]", title)
    names = [title] * (len(title) >= _SHORTEST_TITLE) + ([short[1]] if short else [])
    return re.compile(rf"(?<![a-z])(?:{'|'.join(map(re.escape, names)) or '(?!)'})(?![a-z])")
