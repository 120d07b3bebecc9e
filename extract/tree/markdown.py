"""Markdown into a flat list of blocks whose lines know their number, emphasis and links."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import unescape
from itertools import accumulate
from typing import Any, NamedTuple

import pyromark

from netnew.core.errors import UnreadableError

OPTIONS = (
    pyromark.Options.ENABLE_TABLES
    | pyromark.Options.ENABLE_STRIKETHROUGH
    | pyromark.Options.ENABLE_TASKLISTS
    | pyromark.Options.ENABLE_WIKILINKS
)
# What people type for bullets, numbers, headings and bold, which CommonMark does not take as such.
_RESPELLINGS = (
    (
        re.compile(r"\n([ \t]{0,3}+)[ \t]{0,16}+(?:[•●▪■◦‣・·]|[–—－](?= ))[ \t]{0,8}"),
        lambda m: "\n" + " " * len(m[1]) + "- ",
    ),
    (re.compile(r"\n( {0,8}+)[(（]?(\d{1,3})(?:[、．）]|\)(?= )|\.(?=[一-鿿\[*《])) ?"), lambda m: f"\n{m[1]}{m[2]}. "),
    (re.compile(r"\n(#{2,6}+)(?=\S)"), lambda m: f"\n{m[1]} "),
    (re.compile(r"\*\*([^*\n]{1,400}+)\*\*"), lambda m: f"<b>{m[1]}</b>"),
)
_FENCE = re.compile(r"(?m)^ {0,3}(?:`{3,}+|~{3,}+)[^`\n]*+$")
_HREF = re.compile(r"""<a\s[^<>]{0,300}?href=["']([^"'<>]{1,2000})["']""", re.IGNORECASE)
_TAG = re.compile(r"<[^<>]{0,2500}>")
_LONGEST_HEADING = 400


class Span(NamedTuple):
    kind: str  # bold, struck, ticked, link or wiki
    start: int
    end: int
    target: str = ""


@dataclass(slots=True, eq=False)
class Line:
    number: int
    text: str = ""
    spans: list[Span] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class Block:
    """A heading, paragraph, list item, table row (a line per cell) or piece of HTML."""

    kind: str
    level: int = 0
    lines: list[Line] = field(default_factory=list)
    children: list["Block"] = field(default_factory=list)
    columns: list[str] = field(default_factory=list)


def parse_blocks(text: str, max_nesting: float) -> list[Block]:
    return _Reader(respell(text), max_nesting).read()


def respell(text: str) -> str:
    """The text as the parser needs it, line for line."""
    fences = list(_FENCE.finditer(text)) if "```" in text or "~~~" in text else []
    if len(fences) % 2:  # a fence that never closes would hide the rest of the note
        text = text[: fences[-1].start()] + text[fences[-1].end() :]
    text = "\n" + text  # patterns that start at a line feed are many times faster than those that start at ^
    for pattern, replacement in _RESPELLINGS:
        text = pattern.sub(replacement, text)
    return text[1:]


def lines_of(blocks: list[Block]) -> Iterator[Line]:
    for block in blocks:
        yield from block.lines
        if block.children:
            yield from lines_of(block.children)


class _Reader:
    """Folds the parser's events into blocks."""

    def __init__(self, text: str, max_nesting: float) -> None:
        self.text = text
        self.line_ends = list(accumulate(map(len, (text + "\n").encode().splitlines(keepends=True))))
        self.max_nesting = max_nesting
        self.blocks: list[Block] = []
        self.items: list[Block] = []
        self.block: Block | None = None
        self.line: Line | None = None
        self.pieces: list[str] = []
        self.length = 0
        self.open_spans: dict[str, tuple[int, str]] = {}
        self.columns: list[str] = []
        self.depth = 0
        self.hidden = 0
        self.offset = 0

    def read(self) -> list[Block]:
        events: Any = pyromark.events_with_range(self.text, options=OPTIONS)
        for event, place in events:
            self.offset = place["start"]
            if isinstance(event, str):
                if self.block and self.block.kind != "row":
                    self._end_line()
                continue
            name, value = event.popitem()
            if name == "Text" or name == "Code":
                self._write(value)
            elif name == "Start":
                tag, detail = (value, None) if isinstance(value, str) else value.popitem()
                self._start(tag, detail)
            elif name == "End":
                self._end(value if isinstance(value, str) else value.popitem()[0])
            elif name == "InlineHtml":
                self._inline_html(value)
            elif name == "Html":
                self._html(value)
            elif name == "TaskListMarker" and value:
                self._current_line().spans.append(Span("ticked", 0, 0))
        return [block for block in self.blocks if block.lines or block.children]

    def _start(self, tag: str, detail: Any) -> None:
        self.depth += 1
        if self.depth > self.max_nesting:
            raise UnreadableError(
                f"line {self._line_number()} nests deeper than limits.max_nesting ({self.max_nesting:g})"
            )
        if tag == "TableCell":
            self._current_line()
        elif tag in ("Image", "CodeBlock"):
            self.hidden += 1
        elif tag == "Link":
            self._open("wiki" if isinstance(detail["link_type"], dict) else "link", detail["dest_url"])
        elif tag in ("Strong", "Strikethrough"):
            self._open("bold" if tag == "Strong" else "struck")
        elif tag == "Item":
            self.items.append(self._begin(Block("item")))
        elif tag in ("TableHead", "TableRow"):
            self._begin(Block("row", columns=self.columns))
        elif tag in ("Paragraph", "HtmlBlock", "Heading") and self.items:
            self._end_line()
            self.block = self.items[-1]
        elif tag == "Heading":
            self._begin(Block("heading", level=int(detail["level"][1])))
        elif tag in ("Paragraph", "HtmlBlock"):
            self._begin(Block("paragraph" if tag == "Paragraph" else "html"))

    def _end(self, tag: str) -> None:
        self.depth -= 1
        if tag in ("TableCell", "Paragraph"):
            self._end_line()
        elif tag in ("Image", "CodeBlock"):
            self.hidden -= 1
        elif tag == "Link":
            self._close("wiki" if "wiki" in self.open_spans else "link")
        elif tag in ("Strong", "Strikethrough"):
            self._close("bold" if tag == "Strong" else "struck")
        elif tag != "Emphasis":
            self._end_line()
            block = self.block
            if tag == "Item":
                self.items.pop()
                self.block = self.items[-1] if self.items else None
            elif tag == "TableHead" and block:
                self.columns, block.lines = [cell.text for cell in block.lines], []
            elif tag == "Heading" and block and block.kind == "heading" and _is_prose_above_a_rule(block):
                block.kind = "paragraph"

    def _inline_html(self, html: str) -> None:
        tag = html.lower().strip("<> ")
        if tag in ("b", "strong"):
            self._open("bold")
        elif tag in ("/b", "/strong", "/a"):
            self._close("link" if tag == "/a" else "bold")
        elif link := _HREF.match(html):
            self._open("link", unescape(link[1]))
        elif tag.startswith("br"):
            self._write(" · ")

    def _html(self, html: str) -> None:
        if "<img" in html or html.lstrip().startswith("<!--"):
            return
        for target in _HREF.findall(html):
            self._current_line().spans.append(Span("link", 0, 0, unescape(target)))
        self._write(unescape(_TAG.sub("", html)).strip())
        self._end_line()

    def _begin(self, block: Block) -> Block:
        self._end_line()
        (self.items[-1].children if self.items else self.blocks).append(block)
        self.block = block
        return block

    def _line_number(self) -> int:
        return bisect_right(self.line_ends, self.offset) + 1

    def _current_line(self) -> Line:
        if self.line is None:
            self.line = Line(self._line_number())
        return self.line

    def _write(self, text: str) -> None:
        if not self.hidden:
            if not self.length:
                self._current_line()
                text = text.lstrip()
            self.pieces.append(text)
            self.length += len(text)

    def _open(self, kind: str, target: str = "") -> None:
        self.open_spans[kind] = (self.length, target)

    def _close(self, kind: str) -> None:
        opened = self.open_spans.pop(kind, None)
        if opened and self.length > opened[0]:  # a link with no text is a badge
            self._current_line().spans.append(Span(kind, opened[0], self.length, opened[1]))

    def _end_line(self) -> None:
        if self.line is None:
            return
        while self.open_spans:
            self._close(next(iter(self.open_spans)))
        self.line.text = "".join(self.pieces).rstrip()
        if len(self.line.spans) > 1:
            self.line.spans.sort(key=lambda span: (span.start, -span.end))
        if self.block and (self.line.text or self.line.spans or self.block.kind == "row"):
            self.block.lines.append(self.line)
        self.line, self.pieces, self.length = None, [], 0


def _is_prose_above_a_rule(heading: Block) -> bool:
    """`---` right under a paragraph makes it a heading, which its author rarely means."""
    return len(heading.lines) > 1 or any(
        len(line.text) > _LONGEST_HEADING or line.text.count("。") > 1 for line in heading.lines
    )
