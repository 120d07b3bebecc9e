"""Writes an item as one more member of a list, or of a run of paragraphs or headings."""

import re
from collections.abc import Iterator
from itertools import pairwise

from netnew.draft.blocks import Block, Lines
from netnew.draft.document import LivingDocument
from netnew.draft.items import Item
from netnew.draft.style import Style

# All that stands before an entry's words. Every part may be missing, so it matches any line.
_MARKER = re.compile(
    r"(?P<margin>[ \t>]*)(?P<bullet>#{1,6} +|[-*+][ \t]+|[•●▪■◦‣・·–—－] *)?"
    r"(?:(?P<opening>[(（]|\[\^?|)(?P<number>\d{1,9})(?P<closing>(?:[.)、．）](?!\d)|\]:?(?= ))[ \t]*)"
    r"|(?P<circled>[①-⑳])(?P<gap> *))?(?P<box>\[[ xX]\] )?"
)
_CIRCLED = "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳"
_NEIGHBOURS = 12  # the latest entries show a list's present style


class ListWriter:
    """With no `block`, it starts a list like the document's others."""

    def __init__(self, document: LivingDocument, block: Block | None) -> None:
        others = [
            listing
            for section in document.sections
            if section.is_subject_matter and section.entries
            for listing in section.listings
            if listing.kind != "Table"
        ]
        lists = [listing for listing in others if listing.kind == "List"]
        model = block or max(lists, key=lambda listing: len(listing.members), default=None)
        members = model.members[-_NEIGHBOURS:] if model else []
        self.markers = [marker_of(document.text.line(member.first)) for member in members] or [marker_of("- ")]
        self.is_new, self.is_run = block is None, bool(model and model.kind == "Run")
        self.is_numbered = any(map(_number, self.markers))
        gaps = _gaps(document, members) or [self.is_run] * self.is_run
        gaps = gaps or [gap for listing in lists for gap in _gaps(document, listing.members)]
        self.gap = [self.markers[-1]["margin"].rstrip()] if 2 * sum(gaps) > len(gaps) else []
        self.head: list[str] = []
        self.style = Style.shared_by(
            _latest(document, block) if block else [],
            [entry for listing in (others if block else lists) for entry in _latest(document, listing)],
            in_chinese=document.is_chinese,
        )
        if self.markers[-1][0].startswith("#"):
            self.style = self.style.as_heading()

    def wordings(self, item: Item, remark: str | None, position: int, label: str | None) -> Iterator[list[str]]:
        """Ways to write the item, best first. It is the `position`-th to be added, and `label` is a register number."""
        marker = self.marker(position)
        indent = "" if self.is_run else re.sub("[^>]", " ", marker.removesuffix("[ ] ").expandtabs(4))
        for style in (self.style.marked() if label else self.style).plainest_first():
            first, *rest = style.write(item, remark).split("\n")
            yield [marker + (f"{label} " if label else "") + first, *((indent + line).rstrip() for line in rest)]

    def marker(self, position: int) -> str:
        last = self.markers[-1]
        counts_up = len(set(map(_number, self.markers))) > 1 or len(self.markers) == 1
        start = 0 if self.is_new else _number(last)
        number = start + position if counts_up else _number(last)
        counter = ""
        if last["circled"]:
            counter = _CIRCLED[number - 1] + last["gap"] if number <= len(_CIRCLED) else f"({number}) "
        elif last["number"]:
            width = len(last["number"]) if last["number"].startswith("0") else 1
            counter = f"{last['opening']}{number:0{width}}{re.sub(' +', ' ', last['closing'])}"
        return last["margin"] + (last["bullet"] or "") + counter + ("[ ] " if last["box"] else "")


def marker_of(line: str) -> re.Match[str]:
    return next(_MARKER.finditer(line))


def without_marker(document: LivingDocument, member: Lines) -> str:
    source = document.source(member)
    marker = marker_of(source)
    return source[marker.end() :].replace("\n" + marker["margin"].rstrip(), "\n")


def _number(marker: re.Match[str]) -> int:
    return _CIRCLED.index(marker["circled"]) + 1 if marker["circled"] else int(marker["number"] or 0)


def _gaps(document: LivingDocument, members: list[Lines]) -> list[bool]:
    return [not document.text.line(below.first - 1).strip("> \t") for _, below in pairwise(members)]


def _latest(document: LivingDocument, block: Block) -> list[str]:
    """Where members only group entries, those entries show the style."""
    latest = list(reversed(block.members[-_NEIGHBOURS:]))
    firsts = [(member, document.entry_on(member)) for member in latest if block.kind == "List"]
    grouped = [
        Lines(first.line, first.line) for member, first in firsts if first and first.title and first.line > member.first
    ]
    return [without_marker(document, member) for member in grouped or latest]
