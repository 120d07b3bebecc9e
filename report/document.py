"""A small document model, and its two plain forms. Users' text stays text in both."""

import re
from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import quote

from netnew.core.decoding import printable
from netnew.core.text import one_line

_MARKDOWN_SYNTAX = re.compile(
    r"[\\`*\[\]<>~|$]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])|^[#+=-]|(?<=^\d)[.)]|(?<=^\d\d)[.)]"
)


class Link(NamedTuple):
    text: str
    url: str | None


class Code(NamedTuple):
    text: str


class Strong(NamedTuple):
    text: str


Inline = str | Link | Code | Strong


@dataclass
class Block:
    kind: str  # h1, h2, h3, paragraph, item or subitem
    parts: list[Inline]


def live_url(url: str | None) -> str | None:
    """Only http(s) links are live."""
    if url and url.lower().startswith(("http://", "https://")):
        return quote(printable(url), safe="%/:?#@!$&'*+,;=~")
    return None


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
    if isinstance(part, Code):
        return "`" + one_line(part.text).replace("`", "'") + "`"
    text = _MARKDOWN_SYNTAX.sub(lambda match: "\\" + match[0], one_line(part if isinstance(part, str) else part.text))
    if isinstance(part, Link) and (url := live_url(part.url)):
        return f"[{text}]({url})"
    return f"**{text}**" if isinstance(part, Strong) else text
