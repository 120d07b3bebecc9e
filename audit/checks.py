"""Checks a written brief against itself and the warehouse. Where a claim's subject is unclear, it says nothing."""

from datetime import tzinfo
from pathlib import Path

from netnew.audit.case import Case
from netnew.audit.counts import miscounts
from netnew.audit.identifiers import unknown_items, unknown_links
from netnew.audit.notes import future_sources, missing_notes
from netnew.audit.novelty import missed_items, not_new
from netnew.audit.sources import overcounted_sources
from netnew.audit.titles import wrong_titles
from netnew.audit.written_brief import Line, read_lines, stated_span, stated_time, stated_topic
from netnew.core.decoding import decode, narrow
from netnew.core.errors import NetnewError, UnreadableError
from netnew.core.scan import read_bytes
from netnew.extract.fields.dates import Moment
from netnew.results.audit import Fault
from netnew.warehouse.queries.markers import team_markers
from netnew.warehouse.queries.windows import Request, resolve_window
from netnew.warehouse.reading import Warehouse

_CHECKS = (
    future_sources,
    missing_notes,
    overcounted_sources,
    not_new,
    unknown_items,
    unknown_links,
    wrong_titles,
    missed_items,
)


def audit_brief(warehouse: Warehouse, file: Path, request: Request) -> list[Fault]:
    case = _open_case(warehouse, file, request)
    first_of_each: dict[str, Fault] = {}
    for check in _CHECKS:
        for fault in check(case):
            first_of_each.setdefault(fault.message, fault)
    return sorted([*miscounts(case), *first_of_each.values()], key=lambda fault: (fault.line, fault.rule))


def _open_case(warehouse: Warehouse, file: Path, request: Request) -> Case:
    config = warehouse.workspace.config
    try:
        lines = read_lines(narrow(decode(read_bytes(str(file), config))[0]))
    except UnreadableError as error:
        raise NetnewError(f"{file}: {error}") from error
    markers = team_markers(warehouse.workspace)
    stated = stated_time(lines, config.zone, markers)
    topic = request.topic or stated_topic(lines, warehouse.column("select distinct topic from topic_axes"))
    covered = request if request.date else _stated_window(lines, stated, config.zone)
    window = resolve_window(warehouse, covered._replace(topic=topic))
    written_at = stated.at if stated and stated.has_clock and stated.at >= window.since else None
    return Case(lines, written_at, window, warehouse, markers)


def _stated_window(lines: list[Line], stated: Moment | None, zone: tzinfo) -> Request:
    if span := stated_span(lines, zone):
        since, until = (f"{end.at.astimezone(zone):%Y-%m-%d{' %H:%M' * end.has_clock}}" for end in span)
        return Request(since=since, until=until)
    return Request(date=stated.at.astimezone(zone).date().isoformat() if stated else None)
