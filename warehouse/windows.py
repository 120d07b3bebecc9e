"""The topic and the stretch of time that a command is asked about."""

import json
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote
from zoneinfo import ZoneInfo

from netnew.extract.dates import Moment, find_moment
from netnew.extract.decoding import narrow
from netnew.extract.errors import NetnewError
from netnew.warehouse.reading import Warehouse
from netnew.warehouse.workspace import Workspace, warn

_SHIPPED_TOPIC = "llm-infra"
_DAY = timedelta(days=1)


class Request(NamedTuple):
    topic: str | None = None
    date: str | None = None
    since: str | None = None
    until: str | None = None


class Mark(NamedTuple):
    """Where a `--since last` brief stopped."""

    warehouse_id: str
    arrival: int
    day: str


@dataclass(frozen=True)
class Window:
    """From `since` up to, but not including, `until`."""

    topic: str
    since: datetime
    until: datetime
    arrived_after: int | None = None  # set where the window is what arrived after a load, whatever its date
    next_mark: Mark | None = None

    @property
    def last_day(self) -> date:
        return max(self.since, self.until - timedelta(microseconds=1)).date()

    @property
    def is_whole_days(self) -> bool:
        return self.since.time() == self.until.time() == time()

    @property
    def arguments(self) -> str:
        """As `increment` takes them."""
        since = self.since.isoformat() if self.arrived_after is None else "-infinity"
        after = "null" if self.arrived_after is None else self.arrived_after
        return f"timestamptz '{since}', timestamptz '{self.until.isoformat()}', arrived_after := {after}"


def resolve_window(warehouse: Warehouse, request: Request) -> Window:
    zone = warehouse.workspace.config.zone
    topic = resolve_topic(warehouse, request.topic)
    newest = warehouse.column("select max(day) from days")[0] or datetime.now(zone).date()
    day = _moment("--date", request.date, zone, None).at.date() if request.date else None
    keyword = (request.since or "").strip().lower()
    if keyword == "last":
        if request.date or request.until:
            raise NetnewError("--since last covers all that has arrived, so it takes no --date or --until")
        return _since_last(warehouse, topic, newest)

    until = _start_of((day or newest) + _DAY, zone)
    if request.until:
        stated = _moment("--until", request.until, zone, day or newest)
        until = stated.at if stated.has_clock else stated.at + _DAY
    if keyword == "baseline":
        since = _baseline(warehouse, topic, until if day or request.until else None).astimezone(zone)
    elif request.since:
        since = _moment("--since", request.since, zone, day or newest).at
    else:
        since = _start_of(day or (until - timedelta(microseconds=1)).date(), zone)
    if since >= until and (request.until or day):
        raise NetnewError(
            f"the window is empty: it starts at {since:%Y-%m-%d %H:%M} and ends at {until:%Y-%m-%d %H:%M}"
        )
    return Window(topic, since, until if until > since else _start_of(since.date() + _DAY, zone))


def resolve_topic(warehouse: Warehouse, asked: str | None) -> str:
    rows = warehouse.rows(
        "select distinct topic, topic in (select topic from living_documents where year(valid_to) > 8000)"
        " as has_document from topic_axes order by 1"
    )
    documented = [row["topic"] for row in rows if row["has_document"]]
    topic = (
        asked or warehouse.workspace.config.default_topic or (documented[0] if len(documented) == 1 else _SHIPPED_TOPIC)
    )
    known = [row["topic"] for row in rows]
    if topic.lower() not in known:
        raise NetnewError(f"unknown topic {topic!r}; the topics are: {', '.join(known)}")
    return topic.lower()


def move_mark(workspace: Workspace, window: Window) -> None:
    if window.next_mark:
        file = _mark_file(workspace, window.topic)
        draft = file.with_suffix(".new")
        draft.write_text(json.dumps(window.next_mark._asdict()), encoding="utf-8")
        draft.replace(file)


def _mark_file(workspace: Workspace, topic: str) -> Path:
    return workspace.beside(f".last-{quote(topic, safe='')}.json")


def _since_last(warehouse: Warehouse, topic: str, newest: date) -> Window:
    zone = warehouse.workspace.config.zone
    next_mark = Mark(warehouse.meta["warehouse_id"], int(warehouse.meta["last_arrival"]), newest.isoformat())
    file = _mark_file(warehouse.workspace, topic)
    first_day, arrived_after = newest, None
    if file.exists():
        try:
            mark = Mark(**json.loads(file.read_bytes()))
            first_day, arrival = min(newest, date.fromisoformat(mark.day)), int(mark.arrival)
        except (ValueError, TypeError) as error:
            raise NetnewError(f"{file} is damaged; delete it to start again from the newest day") from error
        if mark.warehouse_id == next_mark.warehouse_id and arrival <= next_mark.arrival:
            arrived_after = arrival
        else:
            warn(
                f"warning: the warehouse was replaced after the last brief, so this one goes by date, from {first_day}"
            )
    return Window(topic, _start_of(first_day, zone), _start_of(newest + _DAY, zone), arrived_after, next_mark)


def _baseline(warehouse: Warehouse, topic: str, before: datetime | None) -> datetime:
    times = warehouse.column(
        "select updated_at from living_documents where topic = $topic and updated_at is not null", topic=topic
    )
    if earlier := [moment for moment in times if before is None or moment < before]:
        latest: datetime = max(earlier)
        return (
            latest + timedelta(microseconds=1) if latest.microsecond == 999_999 else latest
        )  # a date alone ends its day
    raise NetnewError(
        f"{topic} has no baseline: no living document states an update time or has changed. Give --since a date."
    )


def _moment(option: str, written: str, zone: ZoneInfo, day: date | None) -> Moment:
    text = narrow(written).strip()
    if days_ago := {"today": [0], "yesterday": [1]}.get(text.lower()):
        return Moment(_start_of(datetime.now(zone).date() - days_ago[0] * _DAY, zone), False)
    moment = find_moment(text, zone, day)
    if not moment or (":" in text and not moment.has_clock):
        raise NetnewError(f'{option} {written!r} is not a date or time; write it as 2026-09-09 or "2026-09-09 18:40"')
    return moment._replace(at=moment.at.astimezone(zone))


def _start_of(day: date, zone: ZoneInfo) -> datetime:
    return datetime.combine(day, time(), zone)
