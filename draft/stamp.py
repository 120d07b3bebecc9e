"""Moves the version and the update time that a document states, keeping the way in which it writes them."""

import re
from collections.abc import Iterator
from datetime import datetime, tzinfo

from netnew.core.decoding import narrow
from netnew.draft.document import LivingDocument
from netnew.draft.stated import Place, labelled
from netnew.extract.fields.dates import find_moment

_VERSION = re.compile(r"(?<![A-Za-z\d])(?P<version>[vV]\d{1,4}(?:\.\d{1,4}){0,3})(?!\d|\.\d)")
_APART = re.compile(rf"(?:^|[|·｜(（,，•–—-])[\s>*_`]*{_VERSION.pattern}")
_NUMBER = re.compile(r"(?:第 ?)?(?P<version>[vV]?(?:\d{4}-\d\d-\d\d|\d{1,4}(?:\.\d{1,4}){0,3}))(?!\d|[-.]\d)")
_BRACKET = re.compile(r"[*_ ]*[(（]")
_WORD_BEFORE, _WORD_AFTER = re.compile(r"\w [a-z]+ $"), re.compile(" [a-z]")
_VALUE_END = re.compile(r"[|·｜;；]")
_BEFORE_DATE = re.compile(r"[\s,，\[(]*(?:北京时间 ?|\d\d?:\d\d[\w: ]{0,12},? ?)?")
_WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
_WEEKDAY = re.compile(
    rf"\b(?:{'|'.join([*_WEEKDAYS, *(day[:3] for day in _WEEKDAYS)])})\b|(?:周|星期)[一二三四五六日天]"
)
_DATES = [
    re.compile(pattern)
    for pattern in (
        r"(?P<year>\d{4}) ?[-/.年–‑] ?(?P<month>\d\d?) ?[-/.月–‑] ?(?P<day>\d\d?)",
        r"(?P<name>[A-Za-z]{3,9})\.? (?P<day>\d\d?)(?P<th>st|nd|rd|th)?,? (?P<year>\d{4})",
        r"(?P<day>\d\d?)(?P<th>st|nd|rd|th)?[ -](?:of )?(?P<name>[A-Za-z]{3,9})\.?,?[ -](?P<year>\d{4})",
        r"(?P<year>\d{4})(?P<month>\d\d)(?P<day>\d\d)",
        r"\d\d?[-/.]\d\d?[-/.]\d{4}",  # often either of two days, so it is written anew
    )
]
_CLOCK = re.compile(
    r"\D{0,16}?(?P<period>(?:上午|早上|凌晨|中午|下午|傍晚|晚上) ?)?(?P<hour>\d\d?)(?:[:：时点](?P<minute>\d\d?))?"
    r"(?:[:：](?P<second>\d\d))?(?: ?(?P<meridiem>[APap])\.?[Mm]\b)?"
)
_MONTHS = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
]


def move_version(document: LivingDocument, at: datetime) -> tuple[LivingDocument, str | None]:
    """A header and a footer that state the same version both move."""
    stated = dict(_stated_versions(document))
    old = next((found["version"] for found in stated.values()), None)
    if not old:
        return document, None
    new, text = _version_after(old, at), document.text
    for number, found in stated.items():
        if found["version"] == old:
            text = text.with_line(number, found.string[: found.start("version")] + new + found.string[found.end() :])
    return document.edited(text), new


def _stated_versions(document: LivingDocument) -> Iterator[tuple[int, re.Match[str]]]:
    """After its label; else a `v1.2` that stands apart on the line of the update time, or in the title."""
    text = document.text
    versions = [
        (number, found)
        for number, column in labelled(document, "version")
        if (found := _in_value(text.line(number), column))
    ]
    beside_time = [(number, _APART.search(text.line(number))) for number, _ in labelled(document, "updated")]
    titles = [each.heading.line for each in document.sections if each.heading.meaning == "document_title"]
    in_title = [(number, _VERSION.search(text.line(number))) for number in titles]
    return ((number, found) for number, found in [*versions, *beside_time, *in_title] if found)


def _in_value(line: str, column: int) -> re.Match[str] | None:
    """`Version: autumn edition v3` or `Version 3`, but not `it covers vLLM version 3`."""
    end = _VALUE_END.search(line, column)
    number = _NUMBER.match(line, column)
    if line[:column].rstrip(" *_`'\"").endswith((":", "：", "|", "=")):
        return number or _VERSION.search(line, column, end.start() if end else len(line))
    is_prose = _WORD_BEFORE.search(line, 0, column) or (number and _WORD_AFTER.match(line, number.end()))
    return None if is_prose else number


def _version_after(old: str, at: datetime) -> str:
    """A version that is a date becomes today's. Any other goes up by one in its last number."""
    if date := _DATES[0].fullmatch(old, old.lower().startswith("v")):
        return old[: date.start()] + _filled(date, _date_parts(date, at))
    return re.sub(r"\d+$", lambda last: f"{int(last[0]) + 1:0{len(last[0])}}", old)


def move_time(document: LivingDocument, at: datetime) -> tuple[LivingDocument, datetime | None]:
    text = document.text
    stated = list(labelled(document, "updated")) or _dates_of_versions(document)
    moved = [(number, _with_time(text.line(number), column, at, document.config.zone)) for number, column in stated]
    for number, line in moved:
        text = text.with_line(number, line) if line else text
    return document.edited(text), at if any(line for _, line in moved) else None


def _dates_of_versions(document: LivingDocument) -> list[Place]:
    """As in `Version 1.2 (2031-03-01)`."""
    brackets = ((number, _BRACKET.match(found.string, found.end())) for number, found in _stated_versions(document))
    return [Place(number, bracket.end()) for number, bracket in brackets if bracket]


def _with_time(line: str, column: int, at: datetime, zone: tzinfo) -> str | None:
    """None unless a date stands at the column, or a day of the week and then a date."""
    start = weekday.end() if (weekday := _WEEKDAY.match(line, column)) else column
    dates = [found for pattern in _DATES if (found := pattern.search(line, start))]
    date = min(dates, key=re.Match.start, default=None)
    old = find_moment(narrow(line[start:]), zone)
    if not (date and old) or not _BEFORE_DATE.fullmatch(line, start, date.start()):
        return None
    local = at.astimezone(old.at.tzinfo)
    parts = [(date, _filled(date, _date_parts(date, local)) if date.groupdict() else f"{local:%Y-%m-%d}")]
    clock = _CLOCK.match(line, date.end()) if old.has_clock else None
    if clock := clock or _CLOCK.match(line, start, date.start()):
        parts.append((clock, _filled(clock, _clock_parts(clock, local))))
    for found, written in sorted(parts, key=lambda part: part[0].start(), reverse=True):
        line = line[: found.start()] + written + line[found.end() :]
    end = _VALUE_END.search(line, column)
    value = line[column : end.start() if end else len(line)]
    return line[:column] + _WEEKDAY.sub(lambda day: _weekday_like(day[0], local), value) + line[column + len(value) :]


def _weekday_like(old: str, at: datetime) -> str:
    if not old.isascii():
        return old[:-1] + "一二三四五六日"[at.weekday()]
    return _WEEKDAYS[at.weekday()][: None if old in _WEEKDAYS else 3]


def _date_parts(old: re.Match[str], at: datetime) -> dict[str, str]:
    parts = old.groupdict()
    numbers = [parts[name] for name in ("month", "day") if parts.get(name)]
    is_padded = any(number.startswith("0") for number in numbers) or (
        "month" in parts and "年" not in old[0] and all(len(number) == 2 for number in numbers)
    )
    width = 2 if is_padded else 1
    name = _MONTHS[at.month - 1]
    return {
        "year": str(at.year),
        "month": f"{at.month:0{width}}",
        "name": name if (parts.get("name") or "").title() in _MONTHS else name[:3],
        "day": f"{at.day:0{width}}",
        "th": {1: "st", 2: "nd", 3: "rd"}.get(at.day % 10 if at.day // 10 != 1 else 0, "th"),
    }


def _clock_parts(old: re.Match[str], at: datetime) -> dict[str, str]:
    has_twelve_hours = old["meridiem"] or old["period"]
    meridiem = "P" if at.hour >= 12 else "A"
    period = "凌晨" if at.hour < 6 else "上午" if at.hour < 12 else "下午" if at.hour < 18 else "晚上"
    return {
        "period": period + " " * (old["period"] or "").endswith(" "),
        "hour": str(at.hour % 12 or 12) if has_twelve_hours else f"{at.hour:02}",
        "minute": f"{at.minute:02}",
        "second": f"{at.second:02}",
        "meridiem": meridiem.lower() if (old["meridiem"] or "").islower() else meridiem,
    }


def _filled(old: re.Match[str], parts: dict[str, str]) -> str:
    """What was matched, with a new value in each group that took part."""
    line = old.string[: old.end()]
    for name in sorted((name for name, written in old.groupdict().items() if written), key=old.start, reverse=True):
        line = line[: old.start(name)] + parts[name] + line[old.end(name) :]
    return line[old.start() :]
