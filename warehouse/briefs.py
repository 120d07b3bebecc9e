"""Fetches the rows of a brief. The models have decided all that is in them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import timedelta

from netnew.warehouse.reading import Row, Warehouse, literal
from netnew.warehouse.windows import Window

CHART_DAYS = 30


@dataclass
class Brief:
    window: Window
    items: list[Row]
    findings: list[Row]
    summary: Row = field(default_factory=dict)
    net_new_before: int = 0
    axes: dict[str, Row] = field(default_factory=dict)
    living_document: Row | None = None
    files: list[Row] = field(default_factory=list)
    n_unplaced: int = 0
    # By item key:
    mentions: dict[str, list[Row]] = field(default_factory=dict)
    key_points: dict[str, list[Row]] = field(default_factory=dict)
    neighbours: dict[str, list[Row]] = field(default_factory=dict)
    identifiers: dict[str, list[Row]] = field(default_factory=dict)
    placements: dict[str, list[Row]] = field(default_factory=dict)
    net_new_by_day: list[Row] = field(default_factory=list)


def fetch_increment(warehouse: Warehouse, window: Window) -> Brief:
    """The items and the findings alone."""
    topic, until = literal(window.topic), _timestamp(window)
    items = warehouse.rows(f"select * from increment({window.arguments}) where topic = {topic} order by rank")
    findings = warehouse.rows(f"""
        select
            finding_key, rule, severity, item_key, path, line, message, first_seen_on, due_on,
            greatest(date '{window.last_day}' - first_seen_on, 0) as age_days, next_step, title, message_zh, next_step_zh,
            first_seen_on >= date '{window.since.date()}' or rule = 'unreadable_file'
            or coalesce(item_key in {_any_of(item["item_key"] for item in items)}, false) as is_news
        from finding_history left join (select item_key, title from items) using (item_key)
        where opened_at < {until} and {until} <= closed_at
            and (is_general or item_key in (select item_key from placements where topic = {topic}))
        order by rule, first_seen_on desc, path, line, finding_key
    """)
    return Brief(window, items, findings)


def fetch_brief(warehouse: Warehouse, window: Window, *, with_all_evidence: bool = False) -> Brief:
    brief = fetch_increment(warehouse, window)
    topic, until = literal(window.topic), _timestamp(window)
    brief.summary = _summary(warehouse, window)
    if window.arrived_after is None:
        length = timedelta(days=(window.last_day - window.since.date()).days + 1)
        before = replace(window, since=window.since - length, until=window.until - length)
        brief.net_new_before = _summary(warehouse, before).get("n_net_new", 0)
    axes = warehouse.rows(f"select * from topic_axes where topic = {topic} order by position")
    brief.axes = {axis["axis"]: axis for axis in axes}
    brief.living_document = next(
        iter(
            warehouse.rows(f"""
        select path, version_label, next_version_label, updated_at, next_registers from living_documents
        where topic = {topic} and valid_to > {until} - interval 1 second and valid_from < {until} - interval 1 second order by path
    """)
        ),
        None,
    )
    brief.files = warehouse.rows(
        f"select path, kind, author from notes where {_in_window(window)} order by author, path"
    )
    brief.n_unplaced = warehouse.column(f"""
        select count(distinct item_key) from intermediate.int_mentions
        where is_report and file_id in (select file_id from staging.stg_files where {_in_window(window)})
            and item_key not in (select item_key from placements)
    """)[0]

    shown = _any_of(item["item_key"] for item in brief.items if with_all_evidence or item["is_changed"])
    featured = _any_of(item["item_key"] for item in brief.items if with_all_evidence or item["is_featured"])
    brief.mentions = by_item(
        warehouse.rows(f"""
        select item_key, path, line, author, day, counts_as_source, not_counted_because, publishers from mentions
        where role = 'subject' and item_key in {shown} and noted_at < {until} order by noted_at, path, line
    """)
    )
    brief.key_points = by_item(
        warehouse.rows(f"""
        select item_key, path, line, quote, is_chinese from key_points where item_key in {featured} and noted_at < {until} order by rank
    """)
    )
    brief.neighbours = by_item(
        warehouse.rows(f"""
        select item_key, title, line from neighbours where topic = {topic} and item_key in {featured} order by rank
    """)
    )
    brief.identifiers = by_item(
        warehouse.rows(f"""
        select item_key, identifier, merge_reason from item_identifiers where item_key in {shown} order by identifier
    """)
    )
    if with_all_evidence:
        brief.placements = by_item(
            warehouse.rows(f"""
            select item_key, axis, reason from placements where topic = {topic} and item_key in {shown} order by rank
        """)
        )
        brief.net_new_by_day = warehouse.rows(f"""
            select day, axis, count(*) as n_items from daily_increment
            where topic = {topic} and status = 'net_new' and fit = 'core'
                and day between date '{window.last_day}' - {CHART_DAYS - 1} and date '{window.last_day}'
            group by all order by all
        """)
    return brief


def by_item(rows: list[Row]) -> dict[str, list[Row]]:
    grouped: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        grouped[row["item_key"]].append(row)
    return grouped


def _summary(warehouse: Warehouse, window: Window) -> Row:
    rows = warehouse.rows(f"select * from increment_summary({window.arguments}) where topic = {literal(window.topic)}")
    return rows[0] if rows else {}


def _in_window(window: Window) -> str:
    if window.arrived_after is None:
        return f"noted_at < {_timestamp(window)} and noted_until >= timestamptz '{window.since.isoformat()}'"
    return f"path in (select path from raw.files semi join (from raw.arrivals where arrival > {window.arrived_after}) using (file_id))"


def _timestamp(window: Window) -> str:
    return f"timestamptz '{window.until.isoformat()}'"


def _any_of(keys: Iterable[str]) -> str:
    """As constants, which DuckDB pushes down through the views."""
    return f"({', '.join(map(literal, keys)) or 'null'})"
