"""The topic and the stretch of time that a command is asked about."""

import logging
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from netnew.core.config import SHIPPED_TOPIC, STARTER_TOPICS
from netnew.core.decoding import narrow
from netnew.core.errors import NetnewError
from netnew.results.span import TopicSpan
from netnew.warehouse.queries.bookmarks import Arrivals, Mark, arrivals_since, next_mark, read_mark
from netnew.warehouse.reading import Warehouse, literal

_log = logging.getLogger(__name__)
ALL_TOPICS = "*"  # stands for the topic in a window over all of them
_DAY = timedelta(days=1)
_DAYS_AGO = {"today": 0, "yesterday": 1}
_USUAL_DATE = re.compile(r"20\d\d-\d\d-\d\d")
_SUSPICIOUS_GAP = timedelta(days=25)  # a mistyped month or year


class Request(NamedTuple):
    topic: str | None = None
    date: str | None = None
    since: str | None = None
    until: str | None = None
    all_topics: bool = False

    @property
    def since_keyword(self) -> str:
        return (self.since or "").strip().lower()


class _Stated(NamedTuple):
    at: datetime  # with no clock, the start of its day
    has_clock: bool = False


@dataclass(frozen=True)
class Window(TopicSpan):
    arrivals: Arrivals | None = None  # set where the window is what has arrived, whatever its date
    next_mark: Mark | None = None

    @property
    def is_one_day(self) -> bool:
        return not self.arrivals and self.since.time() == time() and self.until == self.since + _DAY

    @property
    def in_topic(self) -> str:
        """As a condition."""
        return "true" if self.topic == ALL_TOPICS else f"topic = {literal(self.topic)}"

    @property
    def arguments(self) -> str:
        """As `increment` takes them."""
        until = f"timestamptz '{self.until.isoformat()}'"
        if not self.arrivals:
            return f"timestamptz '{self.since.isoformat()}', {until}"
        new_items = ", ".join(map(literal, self.arrivals.new_items))
        return f"timestamptz '-infinity', {until}, arrived_after := {self.arrivals.after}, new_items := [{new_items}]"


def resolve_window(warehouse: Warehouse, request: Request) -> Window:
    zone = warehouse.workspace.config.zone
    if request.all_topics and (request.topic or request.since_keyword == "baseline"):
        raise NetnewError("--all-topics takes no --topic, and no --since baseline, which is one living document's")
    topic = ALL_TOPICS if request.all_topics else resolve_topic(warehouse, request.topic)
    newest = _newest_day(warehouse)
    day = _moment("--date", request.date, zone, None).at.date() if request.date else None
    if request.since_keyword == "last":
        if request.date or request.until:
            raise NetnewError("--since last covers all that has arrived, so it takes no --date or --until")
        return _since_last(warehouse, topic, newest)

    until = _start_of((day or newest) + _DAY, zone)
    if request.until:
        stated = _moment("--until", request.until, zone, day or newest)
        until = stated.at if stated.has_clock else stated.at + _DAY
    if request.since_keyword == "baseline":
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
        asked or warehouse.workspace.config.default_topic or (documented[0] if len(documented) == 1 else SHIPPED_TOPIC)
    )
    known = [row["topic"] for row in rows]
    if topic.lower() not in known:
        remedy = ". To turn it on, add it to `topics` in netnew.toml." if topic.lower() in STARTER_TOPICS else ""
        raise NetnewError(f"unknown topic {topic!r}; the topics are: {', '.join(known)}{remedy}")
    return topic.lower()


def _newest_day(warehouse: Warehouse) -> date:
    today = datetime.now(warehouse.workspace.config.zone).date()
    days: list[date] = warehouse.column("select day from days order by day desc limit 2")
    if len(days) == 2 and days[0] > max(today + _DAY, days[1] + _SUSPICIOUS_GAP):
        [path] = warehouse.column("select min(path) from notes where day = $day", day=days[0])
        _log.warning(f"{path} is dated {days[0]}, in the future, and is taken as the newest note. Is that a typo?")
    return days[0] if days else today


def _since_last(warehouse: Warehouse, topic: str, newest: date) -> Window:
    zone = warehouse.workspace.config.zone
    mark = read_mark(warehouse.workspace, topic)
    arrivals = arrivals_since(warehouse, topic, mark) if mark else None
    since = _start_of(min(newest, mark.day) if mark else newest, zone)
    return Window(topic, since, _start_of(newest + _DAY, zone), arrivals, next_mark(warehouse, topic, newest, mark))


def _baseline(warehouse: Warehouse, topic: str, before: datetime | None) -> datetime:
    times = warehouse.column(
        "select updated_at from living_documents where topic = $topic and updated_at is not null", topic=topic
    )
    if earlier := [moment for moment in times if before is None or moment < before]:
        latest: datetime = max(earlier)
        is_date_alone = latest.microsecond == 999_999  # it stands for the last moment of its day
        return latest + timedelta(microseconds=1) if is_date_alone else latest
    raise NetnewError(
        f"{topic} has no baseline: no living document states an update time or has changed. Give --since a date."
    )


def _moment(option: str, written: str, zone: ZoneInfo, day: date | None) -> _Stated:
    text = narrow(written).strip()
    if text.lower() in _DAYS_AGO:
        return _Stated(_start_of(datetime.now(zone).date() - _DAYS_AGO[text.lower()] * _DAY, zone))
    if _USUAL_DATE.fullmatch(text):
        with suppress(ValueError):
            return _Stated(_start_of(date.fromisoformat(text), zone))

    from netnew.extract.fields.dates import find_moment  # its patterns are slow to compile

    moment = find_moment(text, zone, day)
    if not moment or (":" in text and not moment.has_clock):
        raise NetnewError(f'{option} {written!r} is not a date or time; write it as 2026-09-09 or "2026-09-09 18:40"')
    return _Stated(moment.at.astimezone(zone), moment.has_clock)


def _start_of(day: date, zone: ZoneInfo) -> datetime:
    return datetime.combine(day, time(), zone)
