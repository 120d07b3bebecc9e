"""Extends the document's list of citations, if it has one."""

import re
from collections.abc import Sequence

from netnew.draft.blocks import Block, Lines
from netnew.draft.document import LivingDocument, Section
from netnew.draft.filing import Filing, file_in_listing, main_listing
from netnew.draft.items import Item
from netnew.draft.lists import ListWriter, marker_of
from netnew.draft.style import ARXIV_NUMBER, spelled
from netnew.draft.text import Text
from netnew.extract.fields.identifiers import find_pointers

_SEPARATOR = re.compile(r" ?[·•] ?| [|/+] |[,;] |[，、；]")
_LABEL = re.compile(r"\**(?P<name>[^\W\d][\w ]{0,24})\**(?:：|:\** )\** *")
_LINK = re.compile(r"\[(?P<label>[^\[\]]+)\]\([^()\s]+\)")
_DEFINITION = re.compile(r"\[\^?\d{1,4}\]: ")  # of a footnote, or of a link


def cite(document: LivingDocument, items: Sequence[Item]) -> LivingDocument:
    section = next((section for section in reversed(document.sections) if _lists_citations(document, section)), None)
    if not section:
        return _cite_in_lines(document, _labelled_lines(document), items)
    lines = _lines_of(document, section)
    runs = [number for number in lines if _references(document.text.line(number))]
    definitions = [Lines(number, number) for number in lines if _DEFINITION.match(document.text.line(number))]
    block = Block("Run", *definitions[-1], definitions) if definitions else main_listing(document, section)
    is_a_line_for_each = all(len(_references(document.text.line(number))) == 1 for number in runs)
    if block and (is_a_line_for_each or block.members[-1].first not in runs):
        return _cite_in_listing(document, block, items)
    if runs := runs or [number for number in lines if find_pointers(document.text.line(number))]:
        return _cite_in_lines(document, runs, items)
    ids = " · ".join(spelled(item.citable) for item in items if item.citable)
    return document.edited(document.text.with_block_after(section.blocks[0].last, [ids])) if ids else document


def _lines_of(document: LivingDocument, section: Section) -> list[int]:
    """Those under its heading that say anything, outside code."""
    code = [block for block in section.blocks if block.kind == "CodeBlock"]
    return [
        number
        for number in range(section.blocks[0].last + 1, len(document.text.lines) + 1)
        if document.section_of(number) is section and document.text.line(number).strip()
        if not any(block.first <= number <= block.last for block in code)
    ]


def _lists_citations(document: LivingDocument, section: Section) -> bool:
    """Not a `Citation` section that says how to cite the document itself."""
    if not section.is_for_citations:
        return False
    lines = map(document.text.line, _lines_of(document, section))
    return len(section.blocks) == 1 or any(find_pointers(line) or _references(line) for line in lines)


def _labelled_lines(document: LivingDocument) -> list[int]:
    """`References: arXiv:… · arXiv:…` as the document's last paragraph."""
    last = document.blocks[-1]
    label = _LABEL.match(document.text.line(last.last))
    is_named = last.kind == "Paragraph" and label and document.markers.occurs("citation_list", label["name"])
    return [last.last] if is_named and _references(document.text.line(last.last)) else []


def _references(line: str) -> list[str]:
    """The ids and addresses of a line that has nothing else, besides a bullet and a label."""
    words = line[marker_of(line).end() :].strip().rstrip(".。")
    label = _LABEL.match(words)
    parts = _SEPARATOR.split(words[label.end() :] if label and not _is_reference(words) else words)
    return parts if all(map(_is_reference, parts)) else []


def _is_reference(words: str) -> bool:
    link = _LINK.fullmatch(words)
    bare = link["label"] if link else words.strip("<>")
    return bool(ARXIV_NUMBER.fullmatch(bare)) or [(p.start, p.end) for p in find_pointers(bare)] == [(0, len(bare))]


def _cite_in_listing(document: LivingDocument, block: Block, items: Sequence[Item]) -> LivingDocument:
    last = document.text.line(block.members[-1].first)
    models = _references(last) if not _LABEL.match(last, marker_of(last).end()) else []
    if not models:
        return file_in_listing(document, block, [Filing(item, None) for item in items if item.link or item.citable])[0]
    writer = ListWriter(document, block)
    references = filter(None, (_written_like(models[-1], item) for item in items))
    lines = [line for n, reference in enumerate(references, 1) for line in (*writer.gap, writer.marker(n) + reference)]
    return document.edited(document.text.with_lines_after(block.last, lines))


def _cite_in_lines(document: LivingDocument, lines: list[int], items: Sequence[Item]) -> LivingDocument:
    text = document.text
    for item in items if lines else ():
        text = _cite_in_line(text, lines, item)
    return document.edited(text)


def _cite_in_line(text: Text, lines: list[int], item: Item) -> Text:
    """`arXiv:… · arXiv:… · CVE-…`. Where each kind of id has a line, the item joins its own kind."""
    cited = [(number, reference) for number in lines for reference in _cited_in(text.line(number))]
    alike = [pair for pair in cited if _kind_of(pair[1]) == (item.citable or "url").partition(":")[0]]
    number, model = (alike or cited)[-1]
    reference = _written_like(model, item) if alike else item.citable and spelled(item.citable)
    if not reference:
        return text
    line = text.line(number)
    separator = _SEPARATOR.search(line, line.find(_cited_in(line)[0]))
    end = len(line.rstrip().rstrip(".。"))
    return text.with_line(number, line[:end] + (separator[0] if separator else " · ") + reference + line[end:])


def _cited_in(line: str) -> list[str]:
    return _references(line) or [line[pointer.start : pointer.end] for pointer in find_pointers(line)]


def _kind_of(reference: str) -> str:
    pointer = next(iter(find_pointers(reference)), None)
    return "arxiv" if not pointer else pointer.scheme if pointer.is_citable else "url"


def _written_like(model: str, item: Item) -> str | None:
    link = _LINK.fullmatch(model)
    if item.link and "://" in model and not (link and item.citable):
        return f"<{item.link}>" if model.startswith("<") else item.link
    if not item.citable:
        return None
    scheme, _, number = item.citable.partition(":")
    words, n_numbers = ARXIV_NUMBER.subn(number, link["label"] if link else model)
    words = words if scheme == "arxiv" and n_numbers and "://" not in words else spelled(item.citable)
    return f"[{words}]({item.link})" if link and item.link else words
