"""A note as a tree: headings hold lists, tables and paragraphs, and each node opens with one line."""

import re
from functools import lru_cache
from itertools import chain

from netnew.extract.fields.dates import has_date
from netnew.extract.markers import NOTHING, VERDICTS, Markers, Meanings
from netnew.extract.tree.blocks import Block, Line, lines_of
from netnew.extract.tree.front_matter import Field
from netnew.extract.tree.html import FOLDED_LEVEL
from netnew.extract.tree.lines import LineReader
from netnew.extract.tree.nesting import Nester, adopt, is_lead, pair_titles_with_addresses
from netnew.extract.tree.nodes import BELOW_ANY_HEADING, Node
from netnew.extract.tree.stock import mark_stock_headings
from netnew.extract.words import skip_decoration, word_count

_LONGEST_BOLD_HEADING = 200
_LONGEST_PLAIN_TITLE = 200
_NARROWEST_MARGIN = 60
_WORDS_OF_A_CLAUSE = 4
_SECTION_LEVEL = 2
_FEW_SECTIONS = 3
_FOOTER = frozenset({"footer"})
_CANNOT_END_A_LINE = (" the", " a", " an", " to", " of", " and", " or", " our", " this")
_LINK = frozenset({"link"})
_TITLE = frozenset({"title"})
_ONLY_A_NUMBER = re.compile(r"(?![\d\W]{0,40}?\.\d{4})[\d\W]{1,40}+[kKM]?")  # and no arXiv id
_OPENS_MID_SENTENCE = re.compile(r"[a-z]|\d+ [a-z]")
_LETTER = re.compile(r"[^\W\d_一-鿿]|[一-鿿]{2}")


def build_outline(
    fields: list[Field], blocks: list[Block], lines: list[Line], markers: Markers, *, is_card: bool
) -> Node:
    outliner = _Outliner(markers, lines)
    root = Node("note", 1, outliner.read(Line(1)))
    root.children = [outliner.node("line", Line(n, value), markers.of_label(key)) for n, key, value in fields]
    root.counts = tuple((key, value) for _, key, value in fields if markers.signal_of(key))
    nester = Nester(root)
    above_footer = _rule_above_footer(blocks)
    is_in_footer = False
    for block in blocks:
        if block.kind == "rule":
            is_in_footer = block is above_footer
            nester.close(_SECTION_LEVEL if is_in_footer else block.level or BELOW_ANY_HEADING)
        for node in outliner.nodes(block):
            if is_in_footer and not any(pointer.is_citable for pointer in node.head.pointers) and not is_lead(node):
                node.meanings = _FOOTER
            nester.add(node)
    mark_stock_headings(root, markers, is_card=is_card)
    if not is_card:
        pair_titles_with_addresses(root)
    return root


def _rule_above_footer(blocks: list[Block]) -> Block | None:
    """A note's only rule, under the last of several sections, ends them all."""
    kinds = [block.kind for block in blocks]
    if kinds.count("rule") != 1:
        return None
    position = kinds.index("rule")
    is_last = kinds[:position].count("heading") > _FEW_SECTIONS and set(kinds[position + 1 :]) == {"paragraph"}
    return blocks[position] if is_last and not blocks[position].level else None


class _Outliner:
    """Makes the nodes of each block."""

    def __init__(self, markers: Markers, lines: list[Line]) -> None:
        self.markers = markers
        self.read = LineReader(markers, lines).read

    def nodes(self, block: Block) -> list[Node]:
        if block.kind == "item":
            return [self._item(block)]
        if not block.lines:
            return []
        if block.kind == "row":
            return [self._row(block)]
        if block.kind == "heading":
            heading = self._heading(block.lines[0], block.level)
            if heading.head.meanings and _is_a_field(field := self.node("paragraph", block.lines[0])):
                return [field]
            return [self.node("paragraph", block.lines[0], _LINK) if _is_byline(heading) else heading]
        return self._paragraph(block.lines)

    def node(self, shape: str, line: Line, meanings: Meanings = NOTHING) -> Node:
        head = self.read(line, meanings)
        node = Node(shape, line.number, head, meanings or head.meanings)
        if line.footnotes:  # they count as written where they are referred to
            node.children = [self.node("line", Line(line.number, note.text, note.spans)) for note in line.footnotes]
            for footnote in node.children:
                footnote.title_fills_line = any(span.kind == "link" for span in footnote.head.spans)
        return node

    def _item(self, block: Block) -> Node:
        lines = block.lines or [Line(min((line.number for line in lines_of(block.children)), default=0))]
        item = self.node("item", lines[0])
        item.is_numbered = block.is_numbered
        for line in lines[1:]:
            item.children.append(self.node("line", line))
        for child in block.children:
            for node in self.nodes(child):
                adopt(item, node)
        return item

    def _heading(self, line: Line, level: int) -> Node:
        node = self.node("heading", line)
        node.level, node.title_fills_line = level, True
        if node.meanings and node.head.value:  # `Method: a new one` is a title, and `Paper: Title` holds one
            node.head = self.read(line, _TITLE)
            node.meanings &= VERDICTS
        return node

    def _paragraph(self, lines: list[Line]) -> list[Node]:
        nodes: list[Node] = []
        for line in lines:
            node = self.node("paragraph", line)
            if node.meanings and not node.head.value:
                nodes.append(self._heading(line, FOLDED_LEVEL))
            elif _is_all_bold(node):
                nodes.append(self._heading(line, BELOW_ANY_HEADING))
            elif nodes and _is_title_above_address(nodes[-1], node):
                nodes[-1].fill_line_with_title()
                nodes[-1].children.append(node)
            elif nodes and (is_lead(nodes[-1]) or _is_addressed_by(nodes[-1], node)) and not is_lead(node):
                nodes[-1].children.append(node)
            else:
                if nodes and node.head.spans and _is_wrapped(nodes[-1], node):
                    node.shape = "line"
                nodes.append(node)
        return nodes

    def _row(self, block: Block) -> Node:
        cells = block.lines
        if len(cells) == 2 and not cells[0].spans[1:] and (key := self.markers.of_label(cells[0].text)):
            return self.node("line", cells[1], key)
        columns, named = _columns(block.columns, len(cells), self.markers)
        position, row = self._title_cell(cells, named)
        for n, cell in enumerate(cells):
            if n == position or not (cell.text or cell.spans):
                continue
            is_count = not cell.spans and "verdict" not in columns[n] and _ONLY_A_NUMBER.fullmatch(cell.text)
            if is_count or "detail" in columns[n]:
                row.counts += ((block.columns[n], cell.text),) if n < len(block.columns) else ()
            else:
                row.children.append(self.node("line", cell, columns[n]))
        return row

    def _title_cell(self, cells: list[Line], named: list[int]) -> tuple[int, Node]:
        """The first with words: in a column that is named for titles, else with a link, else of all."""
        linked = (n for n, cell in enumerate(cells) if cell.text for span in cell.spans if span.target)
        for position in chain(named, linked, range(len(cells)), [0]):
            cell = cells[position]
            row = self.node("row", cell, _TITLE if position in named else NOTHING)
            if _is_worded(row.head.prose()):
                break
        row.title_fills_line = not cell.spans and len(cell.text) < _LONGEST_PLAIN_TITLE
        return position, row


def _is_worded(prose: str) -> bool:
    return bool(_LETTER.search(prose, 0, 30)) and not (len(prose) < 20 and "20" in prose and has_date(prose))


@lru_cache(maxsize=256)
def _columns(names: tuple[str, ...], n_cells: int, markers: Markers) -> tuple[list[Meanings], list[int]]:
    """What each column means, and which of them may hold the title."""
    columns = [*map(markers.of_label, names), *[NOTHING] * n_cells][:n_cells]
    return columns, [n for n, meanings in enumerate(columns) if meanings & {"title", "link"}]


def _is_a_field(node: Node) -> bool:
    """`# Author: Kim Lee` and `# Comments: 81` are fields, however they are set."""
    head = node.head
    names_the_authors = "detail" in node.meanings and head.markers.opens("paper_part", head.text)
    is_a_count = head.value.isdigit() and bool(head.markers.signal_of(head.text[: head.value_start]))
    return bool(head.value) and (names_the_authors or is_a_count)


def _is_byline(heading: Node) -> bool:
    """A line of links that is set as a small heading: `#### [Paper](…) | 120 points`."""
    head = heading.head
    opens_with_label = bool(head.label_links and head.pointers) and head.label_links[0].start <= skip_decoration(
        head.text
    )
    return opens_with_label and heading.level > 2 and "://" not in head.text and ("|" in head.text or not head.prose())


def _is_wrapped(above: Node, below: Node) -> bool:
    """Prose that its author broke at the margin or before a link, so that the next line opens nothing."""
    text = above.head.text
    breaks_off = below.head.text.endswith((",", *_CANNOT_END_A_LINE))
    if text.endswith(_CANNOT_END_A_LINE) or (breaks_off and not is_lead(above)):
        return True
    is_a_clause = above.shape == "line" or word_count(text) >= _WORDS_OF_A_CLAUSE
    goes_on = is_a_clause and bool(_OPENS_MID_SENTENCE.match(below.head.text))
    ends_mid_sentence = (len(text) > _NARROWEST_MARGIN or goes_on) and (text[-1:].islower() or text[-1:] == ",")
    return ends_mid_sentence and not above.children and not is_lead(above) and not (above.head.cuts or above.meanings)


def _is_all_bold(node: Node) -> bool:
    head = node.head
    if not head.spans or head.meanings or len(head.text) >= _LONGEST_BOLD_HEADING:
        return False
    start, end = skip_decoration(head.text), len(head.text.rstrip(":："))
    return any(span.kind == "bold" and span.start <= start and span.end >= end for span in head.spans)


def _is_title_above_address(above: Node, below: Node) -> bool:
    """A short plain line, and on the next line nothing but an address."""
    head = above.head
    if not below.head.pointers or above.shape != "paragraph" or head.pointers or head.meanings or above.children:
        return False
    is_sentence = head.text.removesuffix(" et al.").endswith((".", "。", ":", "："))
    is_only_links = below.meanings <= {"link"} and not below.head.prose().strip(" |/·")
    return is_only_links and not is_sentence and len(head.text) <= _LONGEST_PLAIN_TITLE and word_count(head.text) >= 2


def _is_addressed_by(above: Node, below: Node) -> bool:
    """`**Headline** — text`, and on the next line nothing but an address."""
    if not below.head.pointers or above.shape != "paragraph" or above.meanings or above.head.pointers:
        return False
    is_an_address = below.meanings <= {"link"} and not word_count(below.head.prose())
    return is_an_address and above.title.is_marked and word_count(above.title.text) >= _WORDS_OF_A_CLAUSE
