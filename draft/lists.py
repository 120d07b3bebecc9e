"""Writes an item as one more member of a bulleted or numbered list."""

import re
from collections.abc import Iterator
from itertools import pairwise

from netnew.draft.blocks import Block, Lines
from netnew.draft.document import LivingDocument
from netnew.draft.items import Item
from netnew.draft.style import Style

MARKER = re.compile(
    r"(?P<before>\s*[(（]?)(?:(?P<number>\d{1,9})(?P<sign>[.)、．）])|(?P<bullet>[^\w\s]))"
    r"(?P<gap>\s*)(?P<box>\[[ xX]\] )?"
)
_NEIGHBOURS = 12  # the latest entries show a list's present style


class ListWriter:
    """With no `block`, it starts a list like the document's others."""

    def __init__(self, document: LivingDocument, block: Block | None) -> None:
        others = [
            listing
            for section in document.sections
            if section.is_subject_matter and section.entries
            for listing in section.listings
            if listing.kind == "List"
        ]
        model = block or max(others, key=lambda listing: len(listing.members), default=None)
        members = model.members[-_NEIGHBOURS:] if model else []
        self.markers = [marker for member in members if (marker := MARKER.match(document.text.line(member.first)))]
        self.is_new = block is None
        self.is_numbered = any(marker["number"] for marker in self.markers)
        gaps = [below.first > above.last + 1 for above, below in pairwise(members)]
        if not gaps:
            gaps = [b.first > a.last + 1 for listing in others for a, b in pairwise(listing.members)]
        self.is_spaced = 2 * sum(gaps) > len(gaps)
        self.head: list[str] = []
        self.style = Style.shared_by(
            _latest(document, block.members if block else []),
            [entry for listing in others for entry in _latest(document, listing.members)],
            in_chinese=document.is_chinese,
        )

    def wordings(self, item: Item, remark: str | None, position: int, label: str | None) -> Iterator[list[str]]:
        """Ways to write the item, best first. It is the `position`-th to be added, and `label` is a register number."""
        marker = self.marker(position)
        for style in (self.style.marked() if label else self.style).plainest_first():
            first, *rest = style.write(item, remark).split("\n")
            indent = " " * len(marker.removesuffix("[ ] ").expandtabs(4))
            yield [marker + (f"{label} " if label else "") + first, *(indent + line.lstrip() for line in rest)]

    def marker(self, position: int) -> str:
        if not self.markers:
            return "- "
        last = self.markers[-1]
        gap = last["gap"] or ("" if last["number"] or not last["bullet"].isascii() else " ")
        box = "[ ] " if last["box"] else ""
        if not last["number"]:
            return last["before"] + last["bullet"] + gap + box
        counts_up = len({marker["number"] for marker in self.markers}) > 1 or len(self.markers) == 1
        start = 0 if self.is_new else int(last["number"])
        number = start + position if counts_up else int(last["number"])
        width = len(last["number"]) if last["number"].startswith("0") else 1
        return f"{last['before']}{number:0{width}}{last['sign']}{gap}{box}"


def without_marker(document: LivingDocument, member: Lines) -> str:
    source = document.source(member)
    marker = MARKER.match(source)
    return source[marker.end() :] if marker else source


def _latest(document: LivingDocument, members: list[Lines]) -> list[str]:
    return [without_marker(document, member) for member in reversed(members[-_NEIGHBOURS:])]
