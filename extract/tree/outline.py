"""A note as a tree: headings hold lists, tables and paragraphs, and each node opens with one line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile

from netnew.extract.fields.dates import has_date
from netnew.extract.markers import NOTHING, VERDICTS, Markers, Meanings
from netnew.extract.tree.front_matter import Field
from netnew.extract.tree.lines import LineReader, Statement
from netnew.extract.tree.markdown import Block, Line, lines_of
from netnew.extract.tree.titles import Title, title_of
from netnew.extract.words import skip_decoration, word_count

_TITLED = frozenset({"title", "other_title", "link"})
_UNTITLED = Title()
BELOW_ANY_HEADING = 7  # the level of a bold line or a label that stands as a heading
_NUMBERED = re.compile(r"\W{0,3}\d{1,3}[.、)](?!\d)")


@dataclass(slots=True, eq=False)
class Node:
    shape: str  # note, heading, item, row, paragraph, or line (which is never an entry)
    line: int
    head: Statement
    level: float = 0
    children: list["Node"] = field(default_factory=list)
    meanings: Meanings = NOTHING  # set where the whole node is labelled: a field, or a stock heading
    title: Title = _UNTITLED

    def walk(self) -> Iterator["Node"]:
        pending = [self]
        while pending:
            node = pending.pop()
            yield node
            if node.children:
                pending += reversed(node.children)


def build_outline(fields: list[Field], blocks: list[Block], markers: Markers, *, is_card: bool) -> Node:
    return _Outliner(markers, blocks).outline(fields, is_card)


def is_only_title(heading: Node, root: Node) -> bool:
    """Whether it is the note's one top-level heading. Those come last, as each holds all that follows it."""
    return heading.level == 1 and sum(child.level == 1 for child in root.children[-2:]) == 1


class _Outliner:
    def __init__(self, markers: Markers, blocks: list[Block]) -> None:
        self.markers = markers
        self.blocks = blocks
        self.reader = LineReader(markers, lines_of(blocks))

    def outline(self, fields: list[Field], is_card: bool) -> Node:
        root = Node("note", 1, self.reader.read(Line(1)))
        root.children = [self._node("line", Line(n, value), self.markers.of_label(key)) for n, key, value in fields]
        open_sections = [root]
        for block in self.blocks:
            for node in self._nodes(block):
                if node.shape == "heading":
                    _nest_under_bare_heading(node, open_sections)
                    while open_sections[-1].level >= node.level:
                        open_sections.pop()
                elif open_sections[-1].level == BELOW_ANY_HEADING and _ends_labelled_list(open_sections[-1], node):
                    open_sections.pop()
                _adopt(open_sections[-1], node)
                if node.shape == "heading":
                    open_sections.append(node)
        self._mark_stock_headings(root, is_card or any(map(_gives_only_a_source, root.children)))
        return root

    def _nodes(self, block: Block) -> list[Node]:
        if block.kind == "heading":
            return [self._heading(block.lines[0], block.level)]
        if block.kind == "row":
            return [self._row(block)]
        if block.kind == "html":
            return [self._node("line", line, frozenset({"related"} if line.spans else ())) for line in block.lines]
        if block.kind == "paragraph":
            return self._paragraph(block.lines)
        first, *rest = block.lines or [Line(next(lines_of(block.children), Line(1)).number)]
        item = self._node("item", first)
        item.children = [self._node("line", line) for line in rest]
        for child in block.children:
            for node in self._nodes(child):
                _adopt(item, node)
        return [item]

    def _node(self, shape: str, line: Line, meanings: Meanings = NOTHING, *, fills_line: bool = False) -> Node:
        head = self.reader.read(line, meanings)
        node = Node(shape, line.number, head, meanings=meanings or head.meanings)
        is_running_prose = shape == "paragraph" and not (
            head.spans or head.pointers or head.meanings or line.text[:1] in '《“"'
        )
        if fills_line or node.meanings & _TITLED or not (shape == "line" or is_running_prose):
            whole = fills_line or (bool(node.meanings & {"title", "other_title"}) and not head.pointers)
            node.title = title_of(head, self.markers, fills_line=whole)
        return node

    def _heading(self, line: Line, level: int) -> Node:
        node = self._node("heading", line, fills_line=True)
        node.level = level
        if node.head.value:
            node.meanings &= VERDICTS
        return node

    def _mark_stock_headings(self, parent: Node, is_about_one_thing: bool) -> None:
        """`Top Models` heads a group; `Causal Foundation Models` above a link is a title."""
        for node in parent.children:
            if node.shape != "heading":
                continue
            self._mark_stock_headings(node, False)
            stock = NOTHING if node.head.pointers else self.markers.of_heading(node.head.text)
            # A source below a list of titles is the note's footer, not the heading's.
            lead = takewhile(lambda child: not _is_titled_item(child), node.children)
            is_pointed_at = (is_about_one_thing and node.level == 1) or any(map(_gives_only_a_source, lead))
            if stock & VERDICTS or (stock and (not is_pointed_at or self.markers.of_label(node.head.text))):
                node.meanings, node.title = stock, _UNTITLED

    def _paragraph(self, lines: list[Line]) -> list[Node]:
        nodes: list[Node] = []
        for line in lines:
            node = self._node("paragraph", line)
            if _stands_as_heading(node):
                nodes.append(self._heading(line, BELOW_ANY_HEADING))
            elif nodes and _leads(nodes[-1]) and not _leads(node):
                nodes[-1].children.append(node)
            else:
                nodes.append(node)
        return nodes

    def _row(self, block: Block) -> Node:
        columns = [*map(self.markers.of_label, block.columns), *[NOTHING] * len(block.lines)]
        cells = block.lines
        if len(cells) == 2 and (key := self.markers.of_label(cells[0].text)):
            return self._node("line", cells[1], key)

        def is_worded(n: int) -> bool:
            prose = self.reader.read(cells[n]).prose()
            return word_count(prose[:30]) >= 1 and not (len(prose) < 20 and "20" in prose and has_date(prose))

        named = [n for n in range(len(cells)) if columns[n] & {"title", "link"}]
        linked = [n for n, cell in enumerate(cells) if any(span.target for span in cell.spans)]
        position = next(filter(is_worded, [*named, *linked, *range(len(cells))]), 0)
        row = self._node("row", cells[position], fills_line=not cells[position].spans)
        row.meanings = frozenset({"title"}) if position in named and not row.meanings else row.meanings
        others = [
            n
            for n, cell in enumerate(cells)
            if n != position and "detail" not in columns[n] and cell.text.strip("0123456789,")
        ]
        row.children = [self._node("line", cells[n], columns[n]) for n in others]
        return row


def _adopt(parent: Node, node: Node) -> None:
    """Adds a child. Fields that follow a `Title:` field belong to it, as does the blurb under a linked line."""
    last = parent.children[-1] if parent.children else None
    titled = last and last.shape in ("item", "paragraph") and "title" in last.meanings
    is_field = titled and node.shape != "heading" and node.meanings and "title" not in node.meanings
    is_blurb = (
        last and _leads(last) and node.shape == "paragraph" and not node.title.is_marked and len(last.children) < 3
    )
    if last and (is_field or is_blurb):
        last.children.append(node)
    else:
        parent.children.append(node)


def _nest_under_bare_heading(node: Node, open_sections: list[Node]) -> None:
    """Numbered headings belong to an unnumbered, empty one of their own level that stands above them."""
    group = next((above for above in open_sections if above.level == node.level), None)
    if not group or not _NUMBERED.match(node.head.text) or _NUMBERED.match(group.head.text) or group.head.pointers:
        return
    if all(
        child.level == node.level + 0.5 or (len(child.head.text) < 60 and not child.head.pointers)
        for child in group.children[-4:]
    ):
        node.level += 0.5


def _is_titled_item(node: Node) -> bool:
    return node.shape == "item" and node.title.is_marked and not node.meanings


def _gives_only_a_source(node: Node) -> bool:
    if node.meanings & {"link", "source"}:
        return node.shape != "heading" and ("source" in node.meanings or word_count(node.title.text) < 3)
    return node.shape == "paragraph" and bool(node.head.pointers) and word_count(node.head.prose()) < 3


def _stands_as_heading(node: Node) -> bool:
    """A line that is all bold, or a label alone, heads what follows."""
    head = node.head
    if head.meanings and not head.value:
        return True
    start = skip_decoration(head.text)
    bold = any(
        span.kind == "bold" and span.start <= start and span.end >= len(head.text.rstrip(":：")) for span in head.spans
    )
    return bold and not head.meanings and len(head.text) < 200


def _ends_labelled_list(section: Node, node: Node) -> bool:
    return bool(section.head.meanings and section.children) and node.shape == "paragraph"


def _leads(node: Node) -> bool:
    """Whether a line opens an entry of its own, which takes the plain lines under it."""
    return node.shape == "paragraph" and not node.meanings and node.title.is_marked and bool(node.head.pointers)
