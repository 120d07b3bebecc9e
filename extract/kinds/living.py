"""What only a living document has: a version, sections that may be axes, and numbered registers."""

import re
from collections.abc import Iterator

from netnew.extract.kinds.note_time import labelled_values
from netnew.extract.markers import VERDICTS, Markers
from netnew.extract.records import Heading, Register
from netnew.extract.tree.nodes import Node, is_only_title
from netnew.extract.tree.titles import clean

_VERSION = re.compile(r"(?<![A-Za-z\d])[vV]\d{1,4}(?:\.\d{1,4}){0,3}")
_REGISTER = re.compile(r"(?:^\W{0,4}|(?<=\d)[-–~])(?:([CDOT])(\d{1,5})|(P0) ?#(\d{1,5}))(?![A-Za-z\d]|\.\d)", re.ASCII)


def version_label(header: list[Node], markers: Markers) -> str | None:
    for value in labelled_values(header, "version", markers):
        if found := _VERSION.search(value) or re.match(r" ?\d{1,4}(?:\.\d{1,4}){0,3}(?![\d-])", value):
            return found[0].strip()
    return next((found[0] for node in header if node.level == 1 and (found := _VERSION.search(node.head.text))), None)


def headings_of(node: Node, markers: Markers, depth: int = 1) -> Iterator[Heading]:
    for child in node.children:
        if child.shape == "heading" and not child.head.pointers:
            stock = child.meanings & (VERDICTS | {"boilerplate", "register"}) or markers.of_label(child.head.text)
            stock = stock and frozenset("boilerplate" if meaning == "footer" else meaning for meaning in stock)
            is_title = is_only_title(child, node)
            meaning = "document_title" if is_title else min(stock, default=None)
            yield Heading(
                child.line,
                node.line if node.level else 0,
                clean(child.head.text, markers),
                child.head.text[:200],
                meaning,
                int(child.level),
                depth,
            )
            yield from headings_of(child, markers, depth + 1)


def registers_of(root: Node) -> list[Register]:
    highest: dict[str, int] = {}
    for node in root.walk():
        for match in _REGISTER.finditer(node.head.text[:2000]):
            register = match[1] or match[3]
            highest[register] = max(highest.get(register, 0), int(match[2] or match[4]))
    return [Register(*pair) for pair in sorted(highest.items())]
