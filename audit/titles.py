"""Checks that an id stands beside its own paper's title."""

import re
from collections.abc import Iterator

from netnew.audit.case import Case
from netnew.audit.papers import Named
from netnew.audit.written_brief import Line
from netnew.core.text import shorten
from netnew.results.audit import Fault

# What may stand between a title and its id, as in `Title [[paper](`, and between an id and its title.
_GAP_BEFORE_ID = re.compile(
    r"(?<=[\w?!)）])[.*_`\"”》\]]{0,3}[ ,，:：·—–|-]{0,3}"
    r"(?:\[{1,2}\w{1,8}\]|[(（]\w{2,12} ?\d{4}[,，] ?)?[(（\[<`]{0,2}$"  # a link's label, or a venue
)
_GAP_AFTER_ID = re.compile(r"[`\])]?(?:[ :：·—–|(（-]{1,4}[*_\"“《]?|《)(?=\w)")
_GOES_ON = re.compile(r" ?[^\W_]")  # then the name is the subject of a sentence, and no title
_LABEL = re.compile(r"[\W\d]*(?P<label>[^:：]{0,16}?)(?:[:：] ?)?[(（\[<`]*")


def wrong_titles(case: Case) -> Iterator[Fault]:
    """An id that is given to the title or name of another paper, and stands nowhere near its own."""
    for line in case.lines:
        for position, pointer in enumerate(line.pointers):
            item = case.item_of(pointer.identifier)
            if not item or pointer.scheme not in ("arxiv", "doi"):
                continue
            before, after = line.around(position)
            owner = _owner(case, line, before) if position == 0 else None
            if case.papers.occurs(item.item_key, f"{before} {after} {owner.text if owner else ''}"):
                continue
            named = (
                _beside(case, before, after)
                or _shortened(case, line, before)
                or (case.subjects.get(owner) if owner else None)
            )
            # A paper's DOI and its arXiv id may be two items, so only an id of the same kind is another paper's.
            if named and named.item_key.startswith(f"{pointer.scheme}:"):
                message = f"gives {item.name} to “{shorten(named.words, 48)}”, which is {named.item_key}"
                yield Fault("wrong_title", line.number, message)


def _beside(case: Case, before: str, after: str) -> Named | None:
    if (gap := _GAP_BEFORE_ID.search(before)) and (named := case.papers.closing(before[: gap.start()])):
        return named
    gap = _GAP_AFTER_ID.match(after)
    named = case.papers.opening(after[gap.end() :]) if gap else None
    return None if not named or _GOES_ON.match(after.partition(named.words)[2]) else named


def _shortened(case: Case, line: Line, before: str) -> Named | None:
    """The line opens with the first part of a title, and the id comes next."""
    named = case.subjects.get(line)
    words = before[before.find(named.words) :] if named and named.words in before else ""
    return named if named and case.papers.opens_title(named.item_key, words) else None


def _owner(case: Case, line: Line, before: str) -> Line | None:
    """An id in a cell of its own is its row's. One on a line such as `Link: …` is its heading's, if that has none.

    A line such as `Title: …` right above it stands for a heading.
    """
    lead = _LABEL.fullmatch(before.rpartition("|")[2])
    if not lead or (lead["label"] and "link" not in case.markers.of_label(lead["label"].strip("[] "))):
        return None
    if line.is_row:
        return line
    previous = case.lines[max(case.lines.index(line) - 1, 0)]
    if previous.depth == line.depth and previous.title_field(case.markers) and not previous.pointers:
        return previous
    if not line.parents or line.parents[0].pointers:
        return None
    first_to_cite = next(each for each in case.lines if each.pointers and each.parents[:1] == line.parents[:1])
    return line.parents[0] if line is first_to_cite else None
