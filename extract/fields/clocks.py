"""Times of day as people write them. Of a range, the start counts."""

import re
from datetime import timedelta
from typing import NamedTuple

_PERIODS = "上午|早上|早晨|清晨|凌晨|中午|下午|傍晚|晚上|晚间|晚|夜里|夜间|深夜|半夜|午夜"
_NIGHT = ("晚上", "晚间", "晚", "夜里", "夜间", "深夜", "半夜", "午夜")
_MERIDIEM = r"(?: ?(?P<meridiem>[ap])\.?m\b\.?)?"
_MINUTES = (
    r"(?:(?:[:：时点h]|\.(?=\d\d ?[ap]\.?m\b))(?P<min>\d\d?)分?(?:[:：](?P<s>\d\d)(?:[.,]\d{1,9})?)?"
    r"|[时点](?:(?P<half>半)|整|钟)?"
)
_TO = r" ?(?:[-–—~～到至]|to |until ) ?"
_CLOCK = re.compile(
    rf"(?:at )?(?P<period>{_PERIODS})? ?"
    rf"(?:(?P<h>\d\d?){_MINUTES}|(?= ?[ap]\.?m\b|{_TO}\d\d?(?:[时点]| ?[ap]\.?m\b)))"
    rf"|(?<=T)(?P<packed>\d{{4}}(?:\d\d)?)|(?P<word>noon|midnight)\b){_MERIDIEM}",
    re.IGNORECASE | re.ASCII,
)
_RANGE_END = re.compile(
    rf"(?P<to>{_TO})(?:{_PERIODS})? ?(?P<h>\d\d?){_MINUTES}|(?= ?[ap]\.?m\b)){_MERIDIEM}", re.IGNORECASE | re.ASCII
)
_AMERICAN_OFFSETS = range(3, 11)  # hours behind UTC
_LAST_HOUR_OF_NIGHT = 5


class Clock(NamedTuple):
    since_midnight: timedelta  # a day or more for 24:00 and 晚上12点, which end their day
    end: int  # in the text, after any range


def clock_at(text: str, position: int) -> Clock | None:
    clock = _CLOCK.match(text, position)
    if not clock:
        return None
    if clock["word"]:
        return Clock(timedelta(hours=12 if clock["word"].lower() == "noon" else 24), clock.end())
    if packed := clock["packed"]:
        hour, minute, second = int(packed[:2]), int(packed[2:4]), int(packed[4:] or 0)
    else:
        hour, minute, second = int(clock["h"]), int(clock["min"] or (30 if clock["half"] else 0)), int(clock["s"] or 0)
    if minute > 59 or second > 59 or (hour, minute) > (24, 0):
        return None
    until = _RANGE_END.match(text, clock.end())
    if until and _is_an_offset(until, clock, hour):
        until = None
    meridiem = (clock["meridiem"] or (_meridiem_of_start(hour, until) if until else "")).lower()
    hour = _of_24(hour, meridiem, clock["period"])
    return Clock(timedelta(hours=hour, minutes=minute, seconds=second), (until or clock).end())


def _is_an_offset(until: re.Match[str], clock: re.Match[str], hour: int) -> bool:
    """`17:00-07:00` and `T09:00:00-10:00` state an offset; `10:00-12:00` is a range."""
    if until["to"].lstrip() != "-" or until["s"] or until["meridiem"] or not until["min"] or len(until["h"]) != 2:
        return False
    is_by_a_machine = clock["s"] or clock["packed"] or clock.string[: clock.start()].endswith("T")
    ends_earlier = int(until["h"]) < hour and int(until["h"]) in _AMERICAN_OFFSETS
    return bool(is_by_a_machine or until["to"] == " -" or ends_earlier)


def _meridiem_of_start(hour: int, until: re.Match[str]) -> str:
    """`2-3 pm` starts in the afternoon, and `11-1 pm` in the morning."""
    if not until["meridiem"] or hour % 12 <= int(until["h"]) % 12:
        return until["meridiem"] or ""
    return "a" if until["meridiem"].lower() == "p" else "p"


def _of_24(hour: int, meridiem: str, period: str | None) -> int:
    if period in _NIGHT and (hour == 12 or hour < _LAST_HOUR_OF_NIGHT):
        return 24 + hour % 12
    is_after_noon = meridiem == "p" or period in ("下午", "傍晚", *_NIGHT) or (period == "中午" and hour < 3)
    if hour < 12 and is_after_noon:
        return hour + 12
    return 0 if hour == 12 and (meridiem == "a" or period == "凌晨") else hour
