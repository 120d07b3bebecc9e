"""Adds items to a section's list or table, each in words that netnew reads back as that item."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from netnew.draft.blocks import Block, Lines
from netnew.draft.document import LivingDocument, Section, has_title
from netnew.draft.items import Item
from netnew.draft.lists import ListWriter, marker_of
from netnew.draft.tables import TableWriter
from netnew.draft.text import Text

_ENOUGH_TO_SHOW_ORDER = 4
_SHARE_IN_ORDER = 0.8


class Filing(NamedTuple):
    item: Item
    remark: str | None
    label: str | None = None  # its number in a register


class Filed(NamedTuple):
    filing: Filing
    lines: list[str]


def file_in_section(
    document: LivingDocument, section: Section, filings: Sequence[Filing]
) -> tuple[LivingDocument, list[Filed]]:
    block = main_listing(document, section)
    if not block:
        fold = _only_fold(document, section)
        return file_in_section(document, fold, filings) if fold else _start_listing(document, section, filings)
    document, filed = file_in_listing(document, block, filings)
    # Nothing but a link marks an entry of a run, so an item with none goes into a list above it.
    rest = [filing for filing in filings if all(filing.item != each.filing.item for each in filed)]
    if block.kind != "Run" or not rest:
        return document, filed
    above = replace(
        section,
        blocks=[each for each in section.blocks if each.last < block.first],
        listings=[each for each in section.listings if each.last < block.first],
    )
    document, listed = file_in_section(document, above, rest)
    return document, filed + listed


def _start_listing(
    document: LivingDocument, section: Section, filings: Sequence[Filing]
) -> tuple[LivingDocument, list[Filed]]:
    table = _usual_table(document)
    writer = TableWriter(document, table, is_new=True) if table else ListWriter(document, None)
    filed = _word(document, writer, filings)
    if not filed:
        return document, []
    opening = [block.last for block in section.blocks if block.kind in ("Heading", "Paragraph")]
    after = max([section.heading.line, *(line for line in opening if line < document.footer_line)])
    return document.edited(document.text.with_block_after(after, [*writer.head, *_joined(filed, writer.gap)])), filed


def file_in_listing(
    document: LivingDocument, block: Block, filings: Sequence[Filing]
) -> tuple[LivingDocument, list[Filed]]:
    writer = TableWriter(document, block) if block.kind == "Table" else ListWriter(document, block)
    filed = _word(document, writer, filings)
    if not filed:
        return document, []
    lines, gap = _joined(filed, writer.gap), writer.gap
    if _is_newest_first(document, block) and not writer.is_numbered:
        return document.edited(document.text.with_lines_after(block.members[0].first - 1, lines + gap)), filed
    return document.edited(document.text.with_lines_after(_end_of(document, block), gap + lines)), filed


def main_listing(document: LivingDocument, section: Section) -> Block | None:
    """The last listing of the kind that holds most of the section's links."""

    def kind(block: Block) -> str:
        line = document.text.line(block.first)
        return line if block.kind == "Table" else block.kind + (marker_of(line)["bullet"] or "").strip()

    def weight(block: Block) -> tuple[int, int]:
        members = [member for other in section.listings if kind(other) == kind(block) for member in other.members]
        return sum(bool(entry and entry.links) for entry in map(document.entry_on, members)), block.first

    return max(section.listings, key=weight, default=None)


def _only_fold(document: LivingDocument, section: Section) -> Section | None:
    """The `<details>` that holds all of a section's entries."""
    parts = [each for each in document.sections if each.heading.parent_line == section.heading.line]
    is_fold = len(parts) == 1 and document.text.line(parts[0].blocks[0].first).lstrip().startswith("<details")
    return parts[0] if is_fold else None


def _usual_table(document: LivingDocument) -> Block | None:
    """A table to copy, if the document keeps most of its entries in tables."""
    listings = [block for section in document.sections if section.is_subject_matter for block in section.listings]
    tables = [block for block in listings if block.kind == "Table"]
    is_usual = 2 * sum(len(block.members) for block in tables) > sum(len(block.members) for block in listings)
    return max(tables, key=lambda block: len(block.members)) if is_usual else None


def _word(document: LivingDocument, writer: ListWriter | TableWriter, filings: Sequence[Filing]) -> list[Filed]:
    filed: list[Filed] = []
    for filing in filings:
        if worded := _best_wording(document, writer, filing, len(filed) + 1):
            filed.append(worded)
    return filed


def _best_wording(
    document: LivingDocument, writer: ListWriter | TableWriter, filing: Filing, position: int
) -> Filed | None:
    """The first wording that reads back with the item's title; else the first that reads back as the item.

    netnew knows the entries of a run by their links alone.
    """
    held: list[Filed] = []
    # A register's remark says that the item is in doubt, so it is never dropped.
    for remark in dict.fromkeys([filing.remark, filing.remark if filing.label else None]):
        for lines in writer.wordings(filing.item, remark, position, filing.label):
            trial = document.edited(Text.of("\n".join([*writer.head, *lines, ""]).encode()))
            if entry := trial.entry_for(filing.item):
                held.append(Filed(filing._replace(remark=remark), lines))
                if has_title(entry, filing.item.title) or (writer.is_run and entry.links):
                    return held[-1]
        if held:
            return held[0]
    return None


def _joined(filed: list[Filed], gap: list[str]) -> list[str]:
    return [line for each in filed for line in (*gap, *each.lines)][len(gap) :]


def _end_of(document: LivingDocument, block: Block) -> int:
    """A list that touches this one, with another bullet, is a remark on its last item."""
    touching = (other for other in document.blocks if other.kind == "List" and other.first == block.last + 1)
    return next(touching, block).last if block.kind == "List" else block.last


def _is_newest_first(document: LivingDocument, block: Block) -> bool:
    """arXiv ids grow with time."""
    numbers = [number for member in block.members if (number := _arxiv_id(document, member))]
    falls = [above > below for above, below in pairwise(numbers)]
    return len(numbers) >= _ENOUGH_TO_SHOW_ORDER and sum(falls) >= _SHARE_IN_ORDER * len(falls)


def _arxiv_id(document: LivingDocument, member: Lines) -> str | None:
    entry = document.entry_on(member)
    return (
        next((link.identifier for link in entry.links if link.identifier.startswith("arxiv:")), None) if entry else None
    )
