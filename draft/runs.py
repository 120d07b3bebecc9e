"""Entries that stand in no list or table: a paragraph each, a numbered line each, or a heading each."""

import re
from itertools import zip_longest

from netnew.draft.blocks import Block, Lines
from netnew.draft.text import Text
from netnew.extract.fields.identifiers import find_pointers
from netnew.extract.markers import Markers

_NUMBERED_LINE = re.compile(r"\[\d{1,4}\] |\W{0,2}(?:[CDOT]-?|P0 ?#)\d{1,5}(?![A-Za-z\d]|\.\d)")
_TITLED = re.compile(r"\*\*[^*]+[^*:：]\*\*(?![:：])|\[(?![!^])")
_FIELD = re.compile(r"(?:[-*+] )?\**(?P<name>[\w ]{1,16})\**(?:：|:\** )")
_SHALLOWEST_ENTRY = 3  # a `##` above one link is a section with one entry


def entry_headings(text: Text, blocks: list[Block], markers: Markers) -> set[int]:
    """The lines of the headings that are an item's title: they have a link, in them or on a line just for it."""
    return {
        heading.first
        for heading, below in zip_longest(blocks, blocks[1:])
        if heading.kind == "Heading" and text.line(heading.first).startswith("#" * _SHALLOWEST_ENTRY)
        if find_pointers(text.line(heading.first)) or (below and _gives_link(text, below, markers))
    }


def _gives_link(text: Text, block: Block, markers: Markers) -> bool:
    for line in map(text.line, range(block.first, block.last + 1)):
        field, pointers = _FIELD.match(line), find_pointers(line)
        if pointers and field and "link" in markers.of_label(field["name"]):
            return True
    only_line = text.line(block.first).strip("<> ") if block.first == block.last else ""
    return [(pointer.start, pointer.end) for pointer in find_pointers(only_line)] == [(0, len(only_line))]


def runs_in(text: Text, blocks: list[Block], titles: set[int]) -> list[Block]:
    """`blocks` are those under one section's heading, and `titles` are the document's `entry_headings`."""
    if starts := [block.first for block in blocks if block.first in titles]:
        limits = [*starts[1:], text.rule_after(starts[-1])]
        ends = [max(block.last for block in blocks if block.first < limit) for limit in limits]
        return [_run(list(map(Lines, starts, ends)))]
    paragraphs = [block for block in blocks if block.kind == "Paragraph"]
    if numbered := [member for block in paragraphs for member in _numbered_lines(text, block)]:
        return [_run(numbered)]
    members = [Lines(block.first, block.last) for block in paragraphs if _is_entry(text, block)]
    return [_run(members)] if len(members) > 1 else []  # one alone may be an introduction


def _is_entry(text: Text, paragraph: Block) -> bool:
    """It opens with a title in bold or in a link, and says where the item is."""
    lines = [text.line(number) for number in range(paragraph.first, paragraph.last + 1)]
    return bool(_TITLED.match(lines[0])) and any(map(find_pointers, lines))


def _numbered_lines(text: Text, block: Block) -> list[Lines]:
    """`[7] …` or `D12 …`, each with the lines that it runs on to."""
    starts = [number for number in range(block.first, block.last + 1) if _NUMBERED_LINE.match(text.line(number))]
    return list(map(Lines, starts, [*(start - 1 for start in starts[1:]), block.last]))


def _run(members: list[Lines]) -> Block:
    return Block("Run", members[0].first, members[-1].last, members)
