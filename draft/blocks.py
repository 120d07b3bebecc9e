"""Which lines each paragraph, list and table of a document takes up."""

from bisect import bisect_right
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any, NamedTuple

import pyromark

from netnew.extract.tree.markdown import OPTIONS
from netnew.extract.tree.spelling import respell


class Lines(NamedTuple):
    first: int
    last: int


@dataclass
class Block:
    kind: str  # as the parser names it: Heading, Paragraph, List, Table, CodeBlock and so on; or Run (see runs.py)
    first: int
    last: int
    members: list[Lines] = field(default_factory=list)  # a list's items, or a table's rows without its head

    @property
    def is_listing(self) -> bool:
        return self.kind in ("List", "Table", "Run")


def top_level_blocks(body: str) -> list[Block]:
    """A list inside a quotation counts as one at the top."""
    source = respell(body).encode()
    line_ends = list(accumulate(map(len, source.splitlines(keepends=True))))

    def lines_of(place: dict[str, int]) -> Lines:
        written = source[place["start"] : place["end"]]
        start = place["end"] - len(written.lstrip())
        end = place["start"] + len(written.rstrip()) - 1
        return Lines(bisect_right(line_ends, start) + 1, bisect_right(line_ends, end) + 1)

    blocks: list[Block] = []
    inside: list[str] = []
    events: Any = pyromark.events_with_range(source.decode(), options=OPTIONS)
    for event, place in events:
        if isinstance(event, str):
            continue
        if tag := event.get("Start"):
            kind = tag if isinstance(tag, str) else next(iter(tag))
            if not inside or (inside, kind) == (["BlockQuote"], "List"):
                blocks.append(Block(kind, *lines_of(place)))
            elif inside in (["List"], ["Table"], ["BlockQuote", "List"]) and kind in ("Item", "TableRow"):
                blocks[-1].members.append(lines_of(place))
                blocks[-1].last = blocks[-1].members[-1].last
            inside.append(kind)
        elif "End" in event:
            inside.pop()
    return blocks


def unclosed_from(text: str) -> int | None:
    """The line of a code fence or comment that never closes. netnew reads past it, but a page does not."""
    source = text.encode()
    events: Any = pyromark.events_with_range(f"{text}\n\nMore.", options=OPTIONS)
    *_, (last, place) = events
    is_open = last.get("End") in ("CodeBlock", "HtmlBlock")
    return source.count(b"\n", 0, place["start"]) + 1 if is_open else None
