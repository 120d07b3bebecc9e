"""Fetches the rows of a brief. The models have decided all that is in them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import timedelta

from netnew.warehouse.queries.windows import Window
from netnew.warehouse.reading import Row, Warehouse, literal


@dataclass
class Brief:
    window: Window
    items: list[Row]
    findings: list[Row]
    summary: Row = field(default_factory=dict)
    net_new_before: int = 0
    net_new_elsewhere: dict[str, int] = field(default_factory=dict)  # by topic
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


def fetch_increment(warehouse: Warehouse, window: Window) -> Brief:
    """The items and the findings alone."""
    topic, until = literal(window.topic), _timestamp(window)
    items = warehouse.rows(f"select * from increment({window.arguments}) where topic = {topic} order by rank")
    findings = warehouse.rows(f"""
        select
            finding_key, rule, severity, item_key, path, line, message, first_seen_on, due_on,
            greatest(date '{window.last_day}' - first_seen_on, 0) as age_days,
            next_step, title, message_zh, next_step_zh,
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
    _add_summary(warehouse, brief)
    _add_files(warehouse, brief)
    _add_evidence(warehouse, brief, for_every_item=with_all_evidence)
    return brief


def fetch_net_new_by_day(warehouse: Warehouse, window: Window, n_days: int) -> list[Row]:
    return warehouse.rows(f"""
        select day, axis, count(*) as n_items from daily_increment
        where topic = {literal(window.topic)} and status = 'net_new' and fit = 'core'
            and day between date '{window.last_day}' - {n_days - 1} and date '{window.last_day}'
        group by all order by all
    """)


def _add_summary(warehouse: Warehouse, brief: Brief) -> None:
    window = brief.window
    summaries = _summaries(warehouse, window)
    brief.summary = summaries.pop(window.topic, {})
    brief.net_new_elsewhere = {topic: row["n_net_new"] for topic, row in summaries.items() if row["n_net_new"]}
    if not window.arrivals:
        length = timedelta(days=(window.last_day - window.since.date()).days + 1)
        before = replace(window, since=window.since - length, until=window.until - length)
        brief.net_new_before = _summaries(warehouse, before).get(window.topic, {}).get("n_net_new", 0)
    axes = warehouse.rows(f"select * from topic_axes where topic = {literal(window.topic)} order by position")
    brief.axes = {axis["axis"]: axis for axis in axes}


def _add_files(warehouse: Warehouse, brief: Brief) -> None:
    window = brief.window
    brief.files = warehouse.rows(f"""
        select path, kind, author, noted_at from staging.stg_files
        where is_current and is_read and {_in_window(window)} order by author, path
    """)
    brief.n_unplaced = warehouse.column(f"""
        select count(distinct item_key) from intermediate.int_mentions
        where is_report and file_id in (select file_id from staging.stg_files where {_in_window(window)})
            and item_key not in (select item_key from placements)
    """)[0]
    # As it stood for the window's last note, so that tonight's edit leaves today's brief as it was.
    noted = [file["noted_at"] for file in brief.files if file["kind"] not in ("living_doc", "queue")]
    as_of = max(noted) if noted and not window.arrivals else window.until
    versions = warehouse.rows(f"""
        select path, version_label, next_version_label, updated_at, next_registers from living_documents
        where topic = {literal(window.topic)} and valid_to > timestamptz '{as_of.isoformat()}'
            and valid_from < {_timestamp(window)}
        order by valid_from, path
    """)
    brief.living_document = versions[0] if versions else None


def _add_evidence(warehouse: Warehouse, brief: Brief, *, for_every_item: bool) -> None:
    in_topic, known = f"topic = {literal(brief.window.topic)}", f"noted_at < {_timestamp(brief.window)}"
    listed = _any_of(item["item_key"] for item in brief.items if for_every_item or item["is_changed"])
    featured = _any_of(item["item_key"] for item in brief.items if for_every_item or item["is_featured"])

    def fetch(columns: str, table: str, keys: str, condition: str, order: str) -> dict[str, list[Row]]:
        query = f"select item_key, {columns} from {table} where item_key in {keys} and {condition} order by {order}"
        return by_item(warehouse.rows(query))

    counted = "path, line, author, counts_as_source, not_counted_because" + ", publishers" * for_every_item
    brief.mentions = fetch(counted, "mentions", listed, f"role = 'subject' and {known}", "noted_at, path, line")
    brief.identifiers = fetch("identifier, merge_reason", "item_identifiers", listed, "true", "identifier")
    brief.key_points = fetch("path, line, quote, is_chinese", "key_points", featured, known, "rank")
    brief.neighbours = fetch("title, line", "neighbours", featured, in_topic, "rank")
    if for_every_item:
        brief.placements = fetch("axis, reason", "placements", listed, in_topic, "rank")


def by_item(rows: list[Row]) -> dict[str, list[Row]]:
    grouped: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        grouped[row["item_key"]].append(row)
    return grouped


def _summaries(warehouse: Warehouse, window: Window) -> dict[str, Row]:
    return {row["topic"]: row for row in warehouse.rows(f"from increment_summary({window.arguments}) order by topic")}


def _in_window(window: Window) -> str:
    if not window.arrivals:
        return f"noted_at < {_timestamp(window)} and noted_until >= timestamptz '{window.since.isoformat()}'"
    arrived = f"select file_id from raw.arrivals where arrival > {window.arrivals.after}"
    new = f"select file_id from intermediate.int_mentions where item_key in {_any_of(window.arrivals.new_items)}"
    return f"path in (select path from raw.files where file_id in ({arrived} union {new} and is_listed))"


def _timestamp(window: Window) -> str:
    return f"timestamptz '{window.until.isoformat()}'"


def _any_of(keys: Iterable[str]) -> str:
    """As constants, which DuckDB pushes down through the views."""
    return f"({', '.join(map(literal, keys)) or 'null'})"
