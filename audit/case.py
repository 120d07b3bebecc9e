"""A written brief, together with what the warehouse knows of the items that it speaks of."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from netnew.audit.papers import Named, PaperNames
from netnew.audit.written_brief import Line
from netnew.core.scan import Source
from netnew.core.text import shorten
from netnew.extract.markers import Markers
from netnew.warehouse.queries.windows import Window
from netnew.warehouse.reading import Warehouse, any_of, literal, moment


@dataclass(frozen=True)
class Standing:
    item_key: str
    title: str
    first_seen_at: datetime
    n_sources: int
    status: str

    @property
    def name(self) -> str:
        """For a message."""
        title = shorten(self.title, 48)
        return title if self.item_key.startswith("name:") else f"{self.item_key} ({title})"


@dataclass(frozen=True)
class Placed(Standing):
    fit: str
    axis: str


@dataclass(frozen=True)
class Case:
    lines: list[Line]
    written_at: datetime | None  # if the brief states its time
    window: Window
    warehouse: Warehouse
    markers: Markers

    @cached_property
    def keys(self) -> dict[str, str]:
        """The item of each identifier that the brief cites and the warehouse knows."""
        cited = sorted({pointer.identifier for line in self.lines for pointer in line.pointers})
        rows = self.warehouse.rows(
            "select identifier, item_key from item_identifiers where identifier in (select unnest($cited::text[]))",
            cited=cited,
        )
        return {row["identifier"]: row["item_key"] for row in rows}

    @cached_property
    def papers(self) -> PaperNames:
        return PaperNames(self.warehouse)

    @cached_property
    def subjects(self) -> dict[Line, Named]:
        """The paper whose title or name each line opens with."""
        openings = {line: line.title_field(self.markers) or line.undecorated for line in self.lines}
        return {line: named for line, text in openings.items() if (named := self.papers.opening(text))}

    @cached_property
    def increment(self) -> list[Placed]:
        topic = literal(self.window.topic)
        return self.warehouse.fetch(Placed, f"increment({self.window.arguments}) where topic = {topic} order by rank")

    @cached_property
    def items(self) -> dict[str, Standing]:
        """The window's items, and the cited ones that its notes do not mention."""
        window = self.window
        span = f"{moment(window.since)}, {moment(window.until)}"
        cited = self.warehouse.fetch(
            Standing, f"item_standing({literal(window.topic)}, {span}) where item_key in {self.cited_keys}"
        )
        return {item.item_key: item for item in (*cited, *self.increment)}

    @cached_property
    def files(self) -> list[Source]:
        return self.warehouse.workspace.scan()

    @property
    def cited_keys(self) -> str:
        """Of the items that the brief cites or names, as a list in SQL."""
        return any_of(sorted({*self.keys.values(), *(named.item_key for named in self.subjects.values())}))

    def item_of(self, identifier: str) -> Standing | None:
        return self.items.get(self.keys.get(identifier, ""))
