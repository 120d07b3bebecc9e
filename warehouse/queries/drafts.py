"""Fetches the items that a living document still lacks. The models have decided which of them are due."""

from dataclasses import dataclass
from datetime import datetime

from netnew.warehouse.queries.windows import Window
from netnew.warehouse.reading import Warehouse, any_of, literal, moment


@dataclass(frozen=True)
class Unfiled:
    item_key: str
    title: str
    url: str | None
    axis: str
    section: str | None
    section_line: int | None
    priority: str
    doubt: str | None
    objection: str | None
    due_because: str | None


@dataclass(frozen=True)
class TopicAxis:
    axis: str
    name_en: str
    name_zh: str
    number: int | None
    section: str | None


@dataclass(frozen=True)
class Verified:
    item_key: str
    title: str
    line: int  # the first that has it in the living document


@dataclass(frozen=True)
class _Quote:
    quote: str


@dataclass(frozen=True)
class _Identifier:
    identifier: str


def fetch_unfiled(warehouse: Warehouse, window: Window) -> list[Unfiled]:
    topic = literal(window.topic)
    return warehouse.fetch(Unfiled, f"draft_items({window.arguments}) where topic = {topic} order by position")


def fetch_verified(warehouse: Warehouse, topic: str) -> list[Verified]:
    """The items of the topic's document that a reviewer verified, and that nobody has challenged since."""
    return warehouse.fetch(
        Verified,
        f"""
        held_items inner join (select item_key, title from items) using (item_key)
        semi join (from corrections where verified_until is not null) using (item_key)
        anti join (from findings where rule in ('disputed', 'unverified_claim')) using (item_key)
        where topic = {literal(topic)} order by line
        """,
    )


def fetch_axes(warehouse: Warehouse, topic: str) -> dict[str, TopicAxis]:
    return {row.axis: row for row in warehouse.fetch(TopicAxis, f"topic_axes where topic = {literal(topic)}")}


def fetch_key_points(warehouse: Warehouse, keys: list[str]) -> dict[str, tuple[str, ...]]:
    rows = warehouse.fetch_by("item_key", _Quote, f"draft_points([{', '.join(map(literal, keys))}]) order by rank")
    return {key: tuple(row.quote for row in rows[key]) for key in keys}


def fetch_identifiers(warehouse: Warehouse, keys: list[str]) -> dict[str, frozenset[str]]:
    rows = warehouse.fetch_by("item_key", _Identifier, f"item_identifiers where item_key in {any_of(keys)}")
    return {key: frozenset(row.identifier for row in rows[key]) for key in keys}


def fetch_last_note_time(warehouse: Warehouse, keys: list[str], window: Window) -> datetime | None:
    """When these items were last written of, up to the window's end."""
    latest: datetime | None = warehouse.column(
        f"select max(noted_at) from mentions where item_key in {any_of(keys)} and noted_at < {moment(window.until)}"
    )[0]
    return latest


def fetch_document_path(warehouse: Warehouse, topic: str) -> str | None:
    current = "select min(path) from living_documents where topic = $topic and year(valid_to) > 8000"
    path: str | None = warehouse.column(current, topic=topic)[0]
    return path
