"""Fetches a brief. The models have decided all that is in it."""

from dataclasses import dataclass, replace
from datetime import timedelta

from netnew.results.brief import (
    LONG_WINDOW_DAYS,
    TREND_WEEKS,
    Axis,
    AxisWeek,
    Backlog,
    Brief,
    BriefFinding,
    BriefNearMiss,
    CheckedFile,
    Edit,
    IncrementRow,
    Item,
    LivingDocument,
    Summary,
    Topic,
)
from netnew.warehouse.queries.evidence import with_evidence
from netnew.warehouse.queries.windows import ALL_TOPICS, Window
from netnew.warehouse.reading import Warehouse, any_of, moment

_NEAR_MISSES_SHOWN = 5


@dataclass(frozen=True)
class _CombinedRow(IncrementRow):
    also_in: list[str]


def fetch_brief(warehouse: Warehouse, window: Window, *, complete: bool, older_findings: bool = True) -> Brief:
    """Unless it is `complete`, it has only what the text brief shows."""
    is_all_topics = window.topic == ALL_TOPICS
    rows = _increment(warehouse, window)
    with warehouse.meanwhile(lambda other: with_evidence(other, window, rows, complete=complete)) as evidenced:
        summaries, summaries_before = _summaries(warehouse, window), _summaries_before(warehouse, window)
        files = warehouse.fetch(CheckedFile, f"window_files({window.arguments}) order by author, path")
        findings = _findings(warehouse, window, rows, files)
        near_misses = _near_misses(warehouse, window, rows) if files else []
        [n_unplaced] = warehouse.column(f"select count(*) from unplaced_items({window.arguments})")
        items = evidenced.result()
    with_trends = complete or window.n_days >= LONG_WINDOW_DAYS
    topics = _topics(warehouse, window, dict(summaries), items, files, with_trends=with_trends)
    return Brief(
        topic="all" if is_all_topics else window.topic,
        since=window.since,
        until=window.until,
        is_since_last=window.arrivals is not None,
        is_all_topics=is_all_topics,
        items=items,
        findings=[finding for finding in findings if older_findings or finding.is_news],
        topics=topics,
        net_new_before=sum(each.n_net_new for name, each in summaries_before if name in topics),
        net_new_elsewhere={name: each.n_net_new for name, each in summaries if name not in topics and each.n_net_new},
        files=files,
        n_unplaced=n_unplaced,
        near_misses=near_misses,
    )


def _increment(warehouse: Warehouse, window: Window) -> list[IncrementRow]:
    if window.topic == ALL_TOPICS:
        return [*warehouse.fetch(_CombinedRow, f"combined_increment({window.arguments}) order by rank")]
    source = _stored_or_computed(window, "daily_increment", "increment")
    return warehouse.fetch(IncrementRow, f"{source} where {window.in_topic} order by rank")


def _summaries(warehouse: Warehouse, window: Window) -> list[tuple[str, Summary]]:
    if window.topic == ALL_TOPICS:
        source = f"combined_summary({window.arguments})"
    else:
        source = _stored_or_computed(window, "daily_summary", "increment_summary")
    by_topic = warehouse.fetch_by("topic", Summary, f"{source} order by topic")
    return [(topic, summary) for topic, [summary] in by_topic.items()]


def _summaries_before(warehouse: Warehouse, window: Window) -> list[tuple[str, Summary]]:
    length = timedelta(days=window.n_days)
    before = replace(window, since=window.since - length, until=window.until - length)
    return [] if window.arrivals else _summaries(warehouse, before)


def _stored_or_computed(window: Window, daily_mart: str, function: str) -> str:
    if window.is_one_day:
        return f"(from {daily_mart} where day = date '{window.last_day}')"
    return f"{function}({window.arguments})"


def _topics(
    warehouse: Warehouse,
    window: Window,
    summaries: dict[str, Summary],
    items: list[Item],
    files: list[CheckedFile],
    *,
    with_trends: bool,
) -> dict[str, Topic]:
    axes = warehouse.fetch_by("topic", Axis, f"topic_axes where {window.in_topic} order by topic, position")
    documents = _living_documents(warehouse, window, files)
    edits = _edits(warehouse, window, items)
    backlogs = warehouse.fetch_by(
        "topic",
        Backlog,
        f"""(
            select topic, count(*) as n_items, count(*) filter (priority = 'high') as n_high_priority
            from backlog where {window.in_topic} and first_seen_at < {moment(window.since)} group by topic
        )""",
    )
    recent = f"{window.in_topic} and week > date '{window.last_day}' - {7 * TREND_WEEKS} order by week, axis"
    weeks = f"axis_trends_until(date '{window.last_day}') where {recent}"
    trends = warehouse.fetch_by("topic", AxisWeek, weeks) if with_trends else {}
    return {
        name: Topic(
            name=name,
            summary=summaries.get(name, Summary()),
            axes={axis.axis: axis for axis in axes[name]},
            living_document=next(iter(documents[name]), None),
            edits=edits.get(name, []),
            backlog=next(iter(backlogs[name]), Backlog()),
            trends=trends.get(name, []),
        )
        for name in axes
    }


def _edits(warehouse: Warehouse, window: Window, items: list[Item]) -> dict[str, list[Edit]]:
    """A brief of all topics lists an item once, but the living document of each of its topics needs it."""
    if window.topic == ALL_TOPICS:
        rows = _stored_or_computed(window, "daily_increment", "increment")
        sections = "(select topic, item_key, section from placements where rank = 1)"
        joined = f"{rows} inner join {sections} using (topic, item_key)"
        return warehouse.fetch_by("topic", Edit, f"{joined} where priority is not null order by rank")
    edits = [
        Edit(item.item_key, item.title, item.axis, item.section, item.priority, item.hold_reason)
        for item in items
        if item.priority
    ]
    return {window.topic: edits}


def _living_documents(
    warehouse: Warehouse, window: Window, files: list[CheckedFile]
) -> dict[str, list[LivingDocument]]:
    """As they stood for the window's last note, so that tonight's edit leaves today's brief as it was."""
    noted = [file.noted_at for file in files if file.kind not in ("living_doc", "queue")]
    as_of = min(max(noted), window.until) if noted and not window.arrivals else window.until
    in_force = f"valid_to > {moment(as_of)} and valid_from < {moment(window.until)}"
    return warehouse.fetch_by(
        "topic", LivingDocument, f"living_documents where {window.in_topic} and {in_force} order by valid_from, path"
    )


def _findings(
    warehouse: Warehouse, window: Window, items: list[IncrementRow], files: list[CheckedFile]
) -> list[BriefFinding]:
    return warehouse.fetch(
        BriefFinding,
        f"""(
            select
                *,
                greatest(date '{window.last_day}' - first_seen_on, 0) as age_days,
                first_seen_on >= date '{window.since.date()}' or rule = 'unreadable_file'
                or coalesce(item_key in {any_of(item.item_key for item in items)}, false)
                or item_key is null and coalesce(path in {any_of(file.path for file in files)}, false) as is_news
            from finding_history left join (select item_key, title from items) using (item_key)
        )
        where opened_at < {moment(window.until)} and {moment(window.until)} <= closed_at
            and (is_general or item_key in (select item_key from placements where {window.in_topic}))
        order by rule, first_seen_on desc, path, line, finding_key
        """,
    )


def _near_misses(warehouse: Warehouse, window: Window, items: list[IncrementRow]) -> list[BriefNearMiss]:
    """The nearest few of those first seen in the window, each once."""
    return warehouse.fetch(
        BriefNearMiss,
        f"""near_misses inner join (select item_key, url, first_seen_at from items) using (item_key)
        where {window.in_topic} and day between date '{window.since.date()}' and date '{window.last_day}'
            and first_seen_at >= {moment(window.since)} and first_seen_at < {moment(window.until)}
            and (item_key in {any_of(item.item_key for item in items)}) is not true
        qualify row_number() over (partition by item_key order by score desc, day, topic) = 1
        order by score desc, item_key limit {_NEAR_MISSES_SHOWN}
        """,
    )
