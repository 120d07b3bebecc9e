"""Markdown into a flat list of blocks."""

import re
from bisect import bisect_right
from itertools import accumulate
from textwrap import dedent
from typing import Any

import pyromark

from netnew.core.errors import UnreadableError
from netnew.extract.tree.blocks import Block, BlockWriter, lines_of
from netnew.extract.tree.html import HtmlReader, read_inline_tag
from netnew.extract.tree.spelling import respell

OPTIONS = (
    pyromark.Options.ENABLE_TABLES
    | pyromark.Options.ENABLE_FOOTNOTES
    | pyromark.Options.ENABLE_STRIKETHROUGH
    | pyromark.Options.ENABLE_TASKLISTS
    | pyromark.Options.ENABLE_WIKILINKS
)
_SPANS = {"Strong": "bold", "Strikethrough": "struck", "Emphasis": "italic"}
_ENDS_IN_ADDRESS = re.compile(r"(?:://|www\.)[!-~]*$")
_LIST_OF_LINKS = re.compile(rb"\s*+(?:(?:[-*+] |1\. |\[|<li)(?s:.*)://|</?t[rdh]\b)")
_LONGEST_ADDRESS = 2000
_PIECES_OF_AN_ADDRESS = 40
_LONGEST_HEADING = 400


def parse_blocks(text: str, max_nesting: float) -> list[Block]:
    reader = _Reader(respell(text), max_nesting)
    blocks = reader.read()
    if not reader.indented_lists:
        return blocks
    lines = reader.source.split("\n")
    for first, last in reader.indented_lists:
        lines[first - 1 : last] = dedent("\n".join(lines[first - 1 : last])).split("\n")
    return _Reader("\n".join(lines), max_nesting).read()


class _Reader(BlockWriter):
    """Folds the parser's events into blocks."""

    def __init__(self, source: str, max_nesting: float) -> None:
        super().__init__()
        self.source = source
        self.data = (source + "\n").encode()  # the parser counts bytes
        self.line_ends = list(accumulate(map(len, self.data.splitlines(keepends=True))))
        self.max_nesting = max_nesting
        self.html = HtmlReader()
        self.place = {"start": 0, "end": 0}
        self.depth = 0
        self.are_numbered: list[bool] = []  # of each open list
        self.delimiters: list[str] = []  # what each open emphasis must write at its end
        self.footnotes: dict[str, Block] = {}
        self.indented_lists: list[tuple[int, int]] = []  # the first and last line of each that was taken for code

    def line_number(self) -> int:
        return bisect_right(self.line_ends, self.place["start"]) + 1

    def read(self) -> list[Block]:
        events: Any = pyromark.events_with_range(self.source, options=OPTIONS, merge_text=True)
        for event, self.place in events:
            if type(event) is str:
                self._break(event)
                continue
            name, value = event.popitem()
            if name == "Text" or name == "Code":
                self.write(value)
            elif name == "InlineHtml":
                read_inline_tag(value, self)
            elif value == "TableCell":  # the commonest by far, and it holds no blocks
                self.begin_line() if name == "Start" else self.end_line()
            elif name == "Start":
                tag, detail = (value, None) if type(value) is str else value.popitem()
                self._start(tag, detail)
            elif name == "End":
                self._end(value if type(value) is str else value.popitem()[0])
            else:
                self._leaf(name, value)
        if self.footnotes:
            self._attach_footnotes()
        return [block for block in self.blocks if block.lines or block.children or block.kind in ("rule", "item")]

    def _break(self, event: str) -> None:
        if event == "Rule" and not self.holders:
            self.begin(Block("rule"))
        elif "link" in self.open_spans:  # its text was wrapped
            self.write(" ")
        elif self.block and self.block.kind != "row":
            self.end_line()

    def _leaf(self, name: str, value: Any) -> None:
        if name == "Html":
            self.html.read(value, self)
        elif name == "TaskListMarker":
            self.mark("ticked" if value else "task")
        elif name == "FootnoteReference":
            self.mark("footnote", value.lower())

    def _start(self, tag: str, detail: Any) -> None:
        self.depth += 1
        if self.depth > self.max_nesting:
            raise UnreadableError(
                f"line {self.line_number()} nests deeper than limits.max_nesting ({self.max_nesting:g})"
            )
        if tag == "Link":
            self.open_span("wiki" if isinstance(detail["link_type"], dict) else "link", detail["dest_url"])
        elif tag in ("Paragraph", "HtmlBlock"):
            self.begin_text("paragraph")
        elif tag == "Item":
            self.holders.append(self.begin(Block("item", is_numbered=self.are_numbered[-1])))
        elif tag in ("TableRow", "TableHead"):
            self.begin(Block("row", columns=self.columns))
        elif tag == "List":
            self.are_numbered.append(detail is not None)
        elif tag == "Heading":
            self.begin_text("heading", int(detail["level"][1]))
            if self.holders:  # an outliner's block that is set as a heading
                self.open_span("bold")
        elif tag in _SPANS:
            self._start_emphasis(tag)
        elif tag in ("Image", "CodeBlock"):
            self.hidden += 1
            if detail == "Indented" and _LIST_OF_LINKS.match(self.data, self.place["start"], self.place["end"]):
                self.indented_lists.append(
                    (self.line_number(), bisect_right(self.line_ends, self.place["end"] - 1) + 1)
                )
        elif tag == "FootnoteDefinition":
            self.end_line()
            self.holders.append(self.footnotes.setdefault(detail.lower(), Block("paragraph")))

    def _start_emphasis(self, tag: str) -> None:
        """In a bare address, underscores and tildes are part of the address."""
        sign = chr(self.data[self.place["start"]])
        is_literal = sign != "*" and _ENDS_IN_ADDRESS.search(
            "".join(self.pieces[-_PIECES_OF_AN_ADDRESS:])[-_LONGEST_ADDRESS:]
        )
        self.delimiters.append(sign * (2 if tag == "Strong" else 1) if is_literal else "")
        if is_literal:
            self.write(self.delimiters[-1])
        elif tag != "Emphasis":
            self.open_span(_SPANS[tag])

    def _end(self, tag: str) -> None:
        self.depth -= 1
        if tag == "Paragraph":
            self.end_line()
        elif tag == "Link":
            self.close_span("wiki" if "wiki" in self.open_spans else "link")
        elif tag in _SPANS:
            if delimiter := self.delimiters.pop():
                self.write(delimiter)
            else:
                self.close_span(_SPANS[tag])
        elif tag in ("Image", "CodeBlock"):
            self.hidden -= 1
        elif tag in ("Item", "FootnoteDefinition"):
            self.end_holder()
        else:
            self.end_line()
            if tag == "List":
                self.are_numbered.pop()
            elif tag == "TableHead":
                self.take_row_as_columns()
            elif tag == "HtmlBlock":
                self.html.end(self)
            elif tag == "Heading":
                self._end_heading()

    def _end_heading(self) -> None:
        is_underlined = not self.data.startswith(b"#", self.place["start"])
        if is_underlined and self.block and self.block.kind == "heading" and _is_prose_above_a_rule(self.block):
            self.block.kind = "paragraph"

    def _attach_footnotes(self) -> None:
        """Gives each line the footnotes that it refers to. The others stay at the end of the note."""
        unused = dict(self.footnotes)
        for line in lines_of(self.blocks):
            for span in line.spans:
                if span.kind == "footnote" and span.target in self.footnotes:
                    line.footnotes += tuple(lines_of([self.footnotes[span.target]]))
                    unused.pop(span.target, None)
            line.spans = tuple(span for span in line.spans if span.kind != "footnote")
        self.blocks += unused.values()


def _is_prose_above_a_rule(heading: Block) -> bool:
    """`---` right under a paragraph makes it a heading, which its author rarely means."""
    text = heading.lines[0].text if heading.lines else ""
    return len(heading.lines) > 1 or len(text) > _LONGEST_HEADING or text.count("。") > 1
