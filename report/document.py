"""A small document model, and its two plain forms. Users' text stays text in both."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from netnew.core.markup import escape_markdown, live_url
from netnew.core.text import one_line


class Link(NamedTuple):
    text: str
    url: str | None


class Code(NamedTuple):
    text: str


class Strong(NamedTuple):
    text: str


class Remark(NamedTuple):
    """Of less weight than the words around it."""

    text: str


class Ref(NamedTuple):
    """Refers to an item of the brief. On the page it is a link."""

    number: int

    @property
    def text(self) -> str:
        return f"#{self.number}"


Inline = str | Link | Code | Strong | Remark | Ref


@dataclass
class Block:
    kind: str  # h1, h2, h3, paragraph, item or subitem
    parts: list[Inline]


def joined(parts: Iterable[Inline | None], separator: str = " · ") -> list[Inline]:
    """Without the empty ones."""
    return [each for part in parts if part for each in (separator, part)][1:]


def with_code(text: str) -> list[Inline]:
    """One of our own phrases, in which backticks mark a command."""
    return [Code(part) if n % 2 else part for n, part in enumerate(text.split("`"))]


def to_text(blocks: list[Block]) -> str:
    prefixes = {"h3": "[", "item": "  ", "subitem": "      "}
    lines: list[str] = []
    for previous, block in zip([None, *blocks], blocks, strict=False):
        text = one_line("".join(part if isinstance(part, str) else part.text for part in block.parts))
        if block.kind in ("h2", "h3") and previous and previous.kind != "h2":
            lines.append("")
        if block.kind == "h2":
            text = f"== {text} =="
        lines.append(prefixes.get(block.kind, "") + text + ("]" if block.kind == "h3" else ""))
    return "\n".join(lines) + "\n"


def to_markdown(blocks: list[Block]) -> str:
    prefixes = {"h1": "# ", "h2": "## ", "h3": "### ", "item": "- ", "subitem": "  - "}
    lines: list[str] = []
    for previous, block in zip([None, *blocks], blocks, strict=False):
        if previous and not (previous.kind.endswith("item") and block.kind.endswith("item")):
            lines.append("")
        lines.append(prefixes.get(block.kind, "") + "".join(map(_markdown, block.parts)))
    return "\n".join(lines) + "\n"


def _markdown(part: Inline) -> str:
    if isinstance(part, Ref):
        return part.text
    if isinstance(part, Code):
        return "`" + one_line(part.text).replace("`", "'") + "`"
    text = escape_markdown(part if isinstance(part, str) else part.text)
    if isinstance(part, Link) and (url := live_url(part.url)):
        return f"[{text}]({url})"
    return f"**{text}**" if isinstance(part, Strong) else text
