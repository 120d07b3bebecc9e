"""Fetches a brief. The models have decided all that is in it."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import timedelta

from netnew.results.brief import (
    CHART_DAYS,
    Axis,
    Brief,
    BriefFinding,
    CheckedFile,
    DayCount,
    IncrementRow,
    Item,
    LivingDocument,
    Summary,
)
from netnew.results.evidence import Identifier, KeyPoint, Mention, Neighbour, Placement
from netnew.warehouse.queries.windows import Window
from netnew.warehouse.reading import Warehouse, literal


def fetch_brief(warehouse: Warehouse, window: Window, *, complete: bool) -> Brief:
    """Unless it is `complete`, it has only what the text brief shows."""
    in_topic = f"topic = {literal(window.topic)}"
    rows = warehouse.fetch(IncrementRow, f"increment({window.arguments}) where {in_topic} order by rank")
    summaries = _summaries(warehouse, window)
    files = warehouse.fetch(CheckedFile, f"window_files({window.arguments}) order by author, path")
    return Brief(
        topic=window.topic,
        since=window.since,
        until=window.until,
        is_since_last=window.arrivals is not None,
        items=_with_evidence(warehouse, window, rows, complete=complete),
        findings=_findings(warehouse, window, rows),
        summary=summaries.pop(window.topic, Summary()),
        net_new_before=_net_new_before(warehouse, window),
        net_new_elsewhere={topic: summary.n_net_new for topic, summary in summaries.items() if summary.n_net_new},
        axes={axis.axis: axis for axis in warehouse.fetch(Axis, f"topic_axes where {in_topic} order by position")},
        living_document=_living_document(warehouse, window, files),
        files=files,
        n_unplaced=_n_unplaced(warehouse, window),
        net_new_by_day=_net_new_by_day(warehouse, window) if complete else [],
    )


def _findings(warehouse: Warehouse, window: Window, rows: list[IncrementRow]) -> list[BriefFinding]:
    until = _timestamp(window)
    return warehouse.fetch(
        BriefFinding,
        f"""(
            select
                *,
                greatest(date '{window.last_day}' - first_seen_on, 0) as age_days,
                first_seen_on >= date '{window.since.date()}' or rule = 'unreadable_file'
                or coalesce(item_key in {_any_of(row.item_key for row in rows)}, false) as is_news
            from finding_history left join (select item_key, title from items) using (item_key)
        )
        where opened_at < {until} and {until} <= closed_at
            and (is_general or item_key in (select item_key from placements where topic = {literal(window.topic)}))
        order by rule, first_seen_on desc, path, line, finding_key
        """,
    )


def _net_new_by_day(warehouse: Warehouse, window: Window) -> list[DayCount]:
    return warehouse.fetch(
        DayCount,
        f"""(
            select day, axis, count(*) as n_items from daily_increment
            where topic = {literal(window.topic)} and status = 'net_new' and fit = 'core'
                and day between date '{window.last_day}' - {CHART_DAYS - 1} and date '{window.last_day}'
            group by all
        ) order by all
        """,
    )


def _net_new_before(warehouse: Warehouse, window: Window) -> int:
    if window.arrivals:
        return 0
    length = timedelta(days=(window.last_day - window.since.date()).days + 1)
    before = replace(window, since=window.since - length, until=window.until - length)
    return _summaries(warehouse, before).get(window.topic, Summary()).n_net_new


def _n_unplaced(warehouse: Warehouse, window: Window) -> int:
    [count] = warehouse.column(f"select count(*) from unplaced_items({window.arguments})")
    return int(count)


def _living_document(warehouse: Warehouse, window: Window, files: list[CheckedFile]) -> LivingDocument | None:
    """As it stood for the window's last note, so that tonight's edit leaves today's brief as it was."""
    noted = [file.noted_at for file in files if file.kind not in ("living_doc", "queue")]
    as_of = max(noted) if noted and not window.arrivals else window.until
    versions = warehouse.fetch(
        LivingDocument,
        f"""living_documents
        where topic = {literal(window.topic)} and valid_to > timestamptz '{as_of.isoformat()}'
            and valid_from < {_timestamp(window)}
        order by valid_from, path
        """,
    )
    return versions[0] if versions else None


def _with_evidence(warehouse: Warehouse, window: Window, rows: list[IncrementRow], *, complete: bool) -> list[Item]:
    in_topic, known = f"topic = {literal(window.topic)}", f"noted_at < {_timestamp(window)}"
    listed = "item_key in " + _any_of(row.item_key for row in rows if complete or row.is_changed)
    featured = "item_key in " + _any_of(row.item_key for row in rows if complete or row.is_featured)

    mentions = warehouse.fetch_by(
        "item_key",
        Mention,
        f"mentions where {listed} and role = 'subject' and {known} order by noted_at, path, line",
        without=() if complete else ("publishers",),
    )
    identifiers = warehouse.fetch_by("item_key", Identifier, f"item_identifiers where {listed} order by identifier")
    key_points = warehouse.fetch_by("item_key", KeyPoint, f"key_points where {featured} and {known} order by rank")
    neighbours = warehouse.fetch_by("item_key", Neighbour, f"neighbours where {featured} and {in_topic} order by rank")
    placements = warehouse.fetch_by("item_key", Placement, f"placements where {listed} and {in_topic} order by rank")
    return [
        Item(
            **vars(row),
            mentions=mentions[row.item_key],
            key_points=key_points[row.item_key],
            neighbours=neighbours[row.item_key],
            identifiers=identifiers[row.item_key],
            placements=placements[row.item_key],
        )
        for row in rows
    ]


def _summaries(warehouse: Warehouse, window: Window) -> dict[str, Summary]:
    by_topic = warehouse.fetch_by("topic", Summary, f"increment_summary({window.arguments}) order by topic")
    return {topic: summary for topic, [summary] in by_topic.items()}


def _timestamp(window: Window) -> str:
    return f"timestamptz '{window.until.isoformat()}'"


def _any_of(keys: Iterable[str]) -> str:
    """As constants, which DuckDB pushes down through the views."""
    return f"({', '.join(map(literal, keys)) or 'null'})"
