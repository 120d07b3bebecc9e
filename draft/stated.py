"""Finds where a document states its version and its update time: above its first section, or in its footer."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from netnew.draft.document import LivingDocument
from netnew.extract.fields.identifiers import find_pointers

_WORD = re.compile(r"[^\W\d_]+")
_AFTER_LABEL = re.compile(r"(?:[\s*_`'\"：:|=]|(?:on|at)\b)*")
_TABLE_RULE = re.compile(r"\|?(?: *:?-+:? *\|)+(?: *:?-+:? *)?")
_MOST_HEADER_LINES = 40
_WORDS_IN_A_LABEL = 2


class Place(NamedTuple):
    line: int
    column: int


def _stating_lines(document: LivingDocument) -> list[int]:
    """Neither code nor entries, whatever they say."""
    text = document.text
    body = [section.heading.line for section in document.sections if 1 < section.heading.level <= 6]
    header = range(1, min([*body, _MOST_HEADER_LINES]))
    closing = [block for block in document.blocks[-1:] if block.kind in ("Paragraph", "BlockQuote")]
    footer = [number for block in closing for number in range(block.first, block.last + 1)]
    entries = _entry_lines(document)
    code = [block for block in document.blocks if block.kind == "CodeBlock"]
    return [
        number
        for number in dict.fromkeys([*header, *footer])
        if not any(block.first <= number <= block.last for block in code) and number not in entries
        if text.line(number)
    ]


def labelled(document: LivingDocument, meaning: str) -> Iterator[Place]:
    """Where each value begins whose label has this meaning. A column's name labels the cell under it."""
    text = document.text
    for number in _stating_lines(document):
        line = text.line(number)
        words = list(_WORD.finditer(line))
        for position, word in enumerate(words):
            starts = [first.start() for first in words[max(position + 1 - _WORDS_IN_A_LABEL, 0) : position + 1]]
            if not any(meaning in document.markers.of_label(line[start : word.end()]) for start in starts):
                continue
            if _TABLE_RULE.fullmatch(text.line(number + 1).strip()) and not re.search(r"\d", line):
                cells = text.line(number + 2).split("|")[: line.count("|", 0, word.end())]
                yield _value_from(document, number + 2, len("|".join(cells)))
            else:
                yield _value_from(document, number, word.end())


def _value_from(document: LivingDocument, number: int, column: int) -> Place:
    return Place(number, next(_AFTER_LABEL.finditer(document.text.line(number), column)).end())


def _entry_lines(document: LivingDocument) -> set[int]:
    """Under the title, a line of a list that has no link may be the header's own."""
    return {
        number
        for section in document.sections
        for block in section.listings
        for member in block.members
        if section.heading.meaning != "document_title" or find_pointers(document.source(member))
        for number in range(member.first, member.last + 1)
    }
