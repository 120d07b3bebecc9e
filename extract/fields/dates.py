"""Dates and times as people write them, in text and in paths."""

import re
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from typing import NamedTuple
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"(?P<m>(?:{'|'.join(_MONTHS)})[a-z]{{0,6}})\.?"
_YEAR = r"(?P<y>(?:19|20)\d\d)"
_DATES = [
    re.compile(pattern, re.IGNORECASE | re.ASCII)
    for pattern in (
        rf"(?<!\d){_YEAR} ?[-/.年–‑] ?(?P<m>\d\d?) ?[-/.月–‑] ?(?P<d>\d\d?)(?!\d)(?: ?[日号])?",
        rf"\b{_MONTH} (?P<d>\d\d?)(?:st|nd|rd|th)?,? {_YEAR}(?!\d)",
        rf"(?<!\d)(?P<d>\d\d?)(?:st|nd|rd|th)?[ -](?:of )?{_MONTH},?[ -]{_YEAR}(?!\d)",
        rf"(?<![\d.]){_YEAR}(?P<m>\d\d)(?P<d>\d\d)(?!\d)",
        rf"(?<![\d.])(?P<either>\d\d?)[-/.](?P<other>\d\d?)[-/.]{_YEAR}(?!\d)",
    )
]
_CLOCK = re.compile(
    r"[ ,，T_·]{0,4}(?:[(（]?(?:周|星期)[一二三四五六日天][)）]? ?"
    r"|\(?(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6}\)?,? )?(?:at )?"
    r"(?P<period>上午|早上|凌晨|中午|下午|傍晚|晚上)? ?"
    r"(?:(?P<h>\d\d?)(?:[:：时点](?P<min>\d\d?)分?(?:[:：](?P<s>\d\d)(?:[.,]\d{1,9})?)?"
    r"|[时点](?P<half>半)?|(?= ?[ap]\.?m\b))"
    r"|(?<=T)(?P<packed>\d{4}(?:\d\d)?))(?: ?(?P<meridiem>[ap])\.?m\b\.?)?",
    re.IGNORECASE | re.ASCII,
)
_ZONE = re.compile(
    r" ?[(（]?(?:(?:UTC|GMT) ?(?P<hours>[+-]\d\d?)(?::?(?P<minutes>\d\d))?"
    r"|(?P<offset>[+-](?:0\d|1[0-4]))(?::?(?P<offset_minutes>00|30|45))?(?![\d:])"
    r"|(?P<name>[A-Z][a-z]{2,9}/[A-Za-z_/]{3,30}|[A-Z]{1,4}(?![A-Za-z])|北京时间))"
)
_NAMED_ZONES = {
    "CST": "Asia/Shanghai",
    "北京时间": "Asia/Shanghai",
    "PT": "America/Los_Angeles",
    "ET": "America/New_York",
}
_OFFSET_HOURS = {
    "Z": 0, "UTC": 0, "GMT": 0, "BST": 1, "CET": 1, "CEST": 2, "IST": 5.5, "BJT": 8, "HKT": 8, "SGT": 8, "JST": 9,
    "KST": 9, "AEST": 10, "EST": -5, "EDT": -4, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7,
}  # fmt: skip
_PATH_DATE = re.compile(
    rf"(?<!\d){_YEAR}(?:[-_./年]/?(?P<m>\d\d?)[-_./月]/?(?P<d>\d\d?)日?|(?P<mm>\d\d)/?(?P<dd>\d\d))"
    r"(?:[-_T /]?(?P<h>[01]\d|2[0-3])[-_:.h]?(?P<min>[0-5]\d)(?:[-_:]?(?P<s>[0-5]\d))?(?P<utc>Z)?"
    r"(?!\.\d{4}|-\d{5}))?(?!\d)",
    re.ASCII,
)


class Moment(NamedTuple):
    """A time; with no clock, the start of its day."""

    at: datetime
    has_clock: bool


def find_moment(text: str, zone: tzinfo, day: date | None = None) -> Moment | None:
    """The first date in `text`, with the clock after it. A clock alone is taken to be on `day`."""
    text = text[:300]
    found = sorted((match for pattern in _DATES for match in pattern.finditer(text)), key=re.Match.start)
    for match in found:
        if stated := _date(match):
            return _with_clock(stated, text, match.end(), zone) or Moment(datetime.combine(stated, time(), zone), False)
    return _with_clock(day, text, 0, zone) if day and not found else None


def path_moment(path: str, zone: tzinfo) -> Moment | None:
    """The last date in a path, so that a file's name beats its folder's."""
    for match in reversed(list(_PATH_DATE.finditer(path))):
        try:
            day = date(int(match["y"]), int(match["m"] or match["mm"]), int(match["d"] or match["dd"]))
        except ValueError:
            continue
        clock = time(int(match["h"] or 0), int(match["min"] or 0), int(match["s"] or 0))
        return Moment(datetime.combine(day, clock, ZoneInfo("UTC") if match["utc"] else zone), bool(match["h"]))
    return None


def has_date(text: str) -> bool:
    return any(pattern.search(text) for pattern in _DATES)


def _date(match: re.Match[str]) -> date | None:
    parts = match.groupdict()
    if "either" in parts:
        month, day = sorted((int(parts["either"]), int(parts["other"])))
        if day <= 12 and day != month:
            return None  # 01/02/2026 is either of two days
    else:
        month = int(parts["m"]) if parts["m"].isdigit() else _MONTHS.index(parts["m"][:3].lower()) + 1
        day = int(parts["d"])
    try:
        return date(int(parts["y"]), month, day)
    except ValueError:
        return None


def _with_clock(day: date, text: str, start: int, zone: tzinfo) -> Moment | None:
    clock = _CLOCK.match(text, start)
    if not clock:
        return None
    if packed := clock["packed"]:
        hour, minute, second = int(packed[:2]), int(packed[2:4]), int(packed[4:] or 0)
    else:
        hour, minute, second = int(clock["h"]), int(clock["min"] or (30 if clock["half"] else 0)), int(clock["s"] or 0)
    meridiem = (clock["meridiem"] or "").lower()
    if hour < 12 and (
        meridiem == "p" or clock["period"] in ("下午", "傍晚", "晚上") or (clock["period"] == "中午" and hour < 3)
    ):
        hour += 12
    elif hour == 12 and (meridiem == "a" or clock["period"] == "凌晨"):
        hour = 0
    try:
        return Moment(datetime.combine(day, time(hour, minute, second), _zone(text, clock.end()) or zone), True)
    except ValueError:
        return None


def _zone(text: str, start: int) -> tzinfo | None:
    match = _ZONE.match(text, start)
    if not match:
        return None
    if hours := match["hours"] or match["offset"]:
        minutes = int(hours[0] + (match["minutes"] or match["offset_minutes"] or "0"))
        return timezone(timedelta(hours=int(hours), minutes=minutes))
    if match["name"] in _OFFSET_HOURS:
        return timezone(timedelta(hours=_OFFSET_HOURS[match["name"]]))
    try:
        return ZoneInfo(_NAMED_ZONES.get(match["name"], match["name"]))
    except (ZoneInfoNotFoundError, OSError):
        return None
