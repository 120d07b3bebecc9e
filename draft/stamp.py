"""Moves the version and the update time that a document states, keeping the way in which it writes them."""

import re
from collections.abc import Iterator
from datetime import datetime

from netnew.core.decoding import narrow
from netnew.draft.document import LivingDocument
from netnew.draft.text import Text
from netnew.extract.fields.dates import Moment, find_moment
from netnew.extract.kinds.living import version_label
from netnew.extract.kinds.note_time import header_of, labelled_values
from netnew.extract.tree.nodes import Node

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


def move_version(document: LivingDocument) -> tuple[LivingDocument, str | None]:
    old = document.reading.version_label
    if not old:
        return document, None
    new = re.sub(r"\d+$", lambda last: f"{int(last[0]) + 1:0{len(last[0])}}", old)
    pattern = re.compile(rf"(?<![\w.]){re.escape(old)}(?!\d|\.\d)", re.ASCII)
    text = document.text
    for node in header_of(document.outline):
        if version_label([node], document.markers) == old:
            value = next(labelled_values([node], "version", document.markers), node.head.text)
            line = text.line(node.line)
            if found := _in_source(pattern, line, node, value):
                text = text.with_line(node.line, line[: found.start()] + new + line[found.end() :])
    return document.edited(text), new if text != document.text else None


def move_time(document: LivingDocument, at: datetime) -> tuple[LivingDocument, datetime | None]:
    text = document.text
    for node, value, old in _stated_times(document):
        text = _with_time(text, node, value, old, at)
    edited = document.edited(text)
    is_current = any(_shows(moment, at) for _, _, moment in _stated_times(edited))
    return edited, at if is_current else None


def _stated_times(document: LivingDocument) -> Iterator[tuple[Node, str, Moment]]:
    """In the header, or in a footer on the last line."""
    footer = [node for node in list(document.outline.walk())[-1:] if node.shape == "paragraph"]
    for node in dict.fromkeys([*header_of(document.outline), *footer]):
        for value in labelled_values([node], "updated", document.markers):
            if moment := find_moment(value, document.config.zone):
                yield node, value, moment
                break


def _with_time(text: Text, node: Node, value: str, old: Moment, at: datetime) -> Text:
    dates = [found for pattern in _DATES if (found := pattern.search(value))]
    written = min(dates, key=re.Match.start, default=None)
    line = text.line(node.line)
    date = written and _in_source(written.re, line, node, value, written[0])
    if not date:
        return text
    local = at.astimezone(old.at.tzinfo)
    if old.has_clock and (clock := _CLOCK.match(line, date.end())):
        line = line[: clock.start()] + _filled(clock, _clock_parts(clock, local)) + line[clock.end() :]
    new_date = _filled(date, _date_parts(date, local)) if date.groupdict() else f"{local:%Y-%m-%d}"
    return text.with_line(node.line, line[: date.start()] + new_date + line[date.end() :])


def _in_source(pattern: re.Pattern[str], line: str, node: Node, value: str, same_as: str = "") -> re.Match[str] | None:
    """Where the line has what `value` opens with. The same words may also stand before their label."""

    def matches(text: str) -> list[re.Match[str]]:
        return [found for found in pattern.finditer(text) if not same_as or narrow(found[0]) == same_as]

    n_before = len(matches(node.head.text[: max(node.head.text.rfind(value), 0)]))
    return next(iter(matches(line)[n_before:]), None)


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


def _shows(stated: Moment, at: datetime) -> bool:
    return stated.at.date() == at.astimezone(stated.at.tzinfo).date()
