"""Extends the document's list of citations, if it has one."""

import re
from collections.abc import Sequence

from netnew.draft.blocks import Block
from netnew.draft.document import LivingDocument, Section
from netnew.draft.filing import Filing, file_in_listing, main_listing
from netnew.draft.items import Item
from netnew.draft.lists import ListWriter, without_marker
from netnew.draft.style import Style, spelled
from netnew.draft.text import Text
from netnew.extract.fields.identifiers import find_pointers
from netnew.extract.words import word_count

_SEPARATOR = re.compile(r" ?[·•] ?| [|/+] |[,;] |[，、；]")
_BRACKETED_NUMBER = re.compile(r"\[(\d{1,4})\] ")
_WORDS_IN_A_HEADING = 3


def cite(document: LivingDocument, items: Sequence[Item]) -> LivingDocument:
    section = next((section for section in reversed(document.sections) if _lists_citations(document, section)), None)
    if not section:
        return document
    if block := main_listing(document, section):
        return _cite_in_listing(document, block, items)
    lines = [
        number
        for block in section.blocks
        if block.kind == "Paragraph"
        for number in range(block.first, block.last + 1)
        if find_pointers(document.text.line(number))
    ]
    if not lines:
        ids = " · ".join(spelled(item.citable) for item in items if item.citable)
        return document.edited(document.text.with_block_after(section.blocks[0].last, [ids])) if ids else document
    if numbered := _BRACKETED_NUMBER.match(document.text.line(lines[-1])):
        return document.edited(_cite_in_numbered_lines(document, lines, int(numbered[1]), items))
    text = document.text
    for item in items:
        text = _cite_in_run(text, lines, item)
    return document.edited(text)


def _lists_citations(document: LivingDocument, section: Section) -> bool:
    """Not a `Citation` section that says how to cite the document itself."""
    title = section.heading.title
    is_named = document.markers.occurs("citation_list", title) and word_count(title) <= _WORDS_IN_A_HEADING
    cites = any(
        find_pointers(document.text.line(number))
        for block in section.blocks
        if block.kind != "CodeBlock"
        for number in range(block.first, block.last + 1)
    )
    return is_named and (cites or len(section.blocks) == 1)


def _cite_in_listing(document: LivingDocument, block: Block, items: Sequence[Item]) -> LivingDocument:
    last = without_marker(document, block.members[-1]).strip() if block.kind == "List" else ""
    pointers = find_pointers(last)
    if not pointers or (pointers[0].start, pointers[0].end) != (0, len(last)):
        return file_in_listing(document, block, [Filing(item, None) for item in items if item.link or item.citable])[0]
    writer = ListWriter(document, block)
    references = filter(None, (_reference(item, takes_addresses=bool(pointers[0].url)) for item in items))
    lines = [writer.marker(position) + reference for position, reference in enumerate(references, 1)]
    return document.edited(document.text.with_lines_after(block.last, lines))


def _cite_in_numbered_lines(document: LivingDocument, lines: list[int], last: int, items: Sequence[Item]) -> Text:
    """`[7] Title (arXiv:…)`, one to a line."""
    entries = [_BRACKETED_NUMBER.sub("", document.text.line(number), count=1) for number in reversed(lines)]
    style = Style.shared_by(entries, [], in_chinese=document.is_chinese)
    gap = [] if lines[-1] - 1 in lines else [""]
    linked = [item for item in items if item.link or item.citable]
    added = [line for n, item in enumerate(linked, last + 1) for line in (*gap, f"[{n}] {style.write(item, None)}")]
    return document.text.with_lines_after(lines[-1], added)


def _cite_in_run(text: Text, lines: list[int], item: Item) -> Text:
    """`arXiv:… · arXiv:… · CVE-…`. Where each kind of id has a line, the item joins its own kind."""
    pointers = {number: find_pointers(text.line(number)) for number in lines}
    takes_addresses = any(not pointer.is_citable for found in pointers.values() for pointer in found)
    reference = _reference(item, takes_addresses=takes_addresses and not item.citable)
    if not reference:
        return text
    alike = [number for number in lines if any(item.key.startswith(each.scheme) for each in pointers[number])]
    number = (alike or lines)[-1]
    line = text.line(number)
    separator = _SEPARATOR.search(line, pointers[number][0].end)
    end = len(line.rstrip().rstrip(".。"))
    return text.with_line(number, line[:end] + (separator[0] if separator else " · ") + reference + line[end:])


def _reference(item: Item, *, takes_addresses: bool) -> str | None:
    if takes_addresses and item.link:
        return item.link
    return spelled(item.citable) if item.citable else None
