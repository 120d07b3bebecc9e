"""Time zones as people write them."""

import re
from datetime import timedelta, timezone, tzinfo
from functools import cache
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

_SIGN = "[-+−–＋]"
_AREAS = "africa|america|antarctica|asia|atlantic|australia|europe|indian|pacific|us|canada|brazil|etc"
_ZONE = re.compile(
    r"[ ,，]{0,2}[(（\[]?(?:(?:时区|time ?zone|tz) ?[:：=] ?)?(?:"
    rf"(?P<named>utc|gmt)?(?(named) ?)(?P<sign>{_SIGN})(?(named) ?)(?P<hours>\d\d?)"
    r"(?::?(?P<minutes>\d\d)|\.(?P<fraction>\d\d?))?(?![\d:])(?(named)|(?! ?(?-i:[a-z%])))"
    rf"|(?P<place>(?:{_AREAS})/[\w/+-]{{2,30}}|(?-i:[A-Z][a-z]+/[A-Z][a-z]\w+)(?=\W?$)|[a-z]{{3}}\d[a-z]dt)"
    r"|(?P<words>[a-z]{2,12}(?: (?!standard|daylight|summer)[a-z]{3,9})?)"
    r"(?: (?P<season>standard|daylight|summer))? time\b"
    r"|(?P<chinese>[东西][一二三四五六七八九十]{1,2}区|[一-鿿]{2,6}?时间?(?![一-鿿]))"
    r"|(?P<letters>(?:[a-z]\.){2,4}|[a-z]{1,9})(?![\w/-]))",
    re.IGNORECASE | re.ASCII,
)
_OFFSET_HOURS = {
    "Z": 0, "UT": 0, "UTC": 0, "GMT": 0, "WET": 0, "WEST": 1, "BST": 1, "CET": 1, "CEST": 2, "EET": 2, "EEST": 3,
    "SAST": 2, "MSK": 3, "IST": 5.5, "ICT": 7, "WIB": 7, "BJT": 8, "HKT": 8, "SGT": 8, "MYT": 8, "PHT": 8, "AWST": 8,
    "JST": 9, "KST": 9, "ACST": 9.5, "AEST": 10, "AEDT": 11, "NZST": 12, "NZDT": 13, "BRT": -3, "EST": -5, "EDT": -4,
    "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7, "AKST": -9, "AKDT": -8, "HST": -10, "AOE": -12,
}  # fmt: skip
_ALSO_WORDS = ("Z", "UT", "WET", "WEST", "ET", "PT", "CT", "MT", "ICT")  # zones only in capitals, or at the end
_NAMES_OF = {
    "Asia/Shanghai": "CST, china, beijing, shanghai, 北京, 中国, 中国标准, 上海",
    "Asia/Hong_Kong": "hong kong, 香港",
    "Asia/Taipei": "taipei, taiwan, 台北, 台湾",
    "Asia/Singapore": "singapore, 新加坡",
    "Asia/Tokyo": "japan, tokyo, 日本, 东京",
    "Asia/Seoul": "korea, seoul, 韩国, 首尔",
    "Asia/Kolkata": "india, indian, 印度",
    "Europe/London": "uk, british, london, 英国, 伦敦",
    "Europe/Berlin": "central european, berlin, paris, 中欧, 欧洲中部, 柏林, 巴黎",
    "America/New_York": "ET, eastern, us eastern, new york, 美东, 美国东部, 东部, 纽约",
    "America/Chicago": "CT, central, us central, 美中, 美国中部",
    "America/Denver": "MT, mountain, us mountain",
    "America/Los_Angeles": "PT, pacific, us pacific, 美西, 美国西部, 太平洋, 美国太平洋",
    "Australia/Sydney": "sydney, australian eastern, 悉尼",
    "UTC": "zulu, universal, coordinated universal, greenwich mean, 世界, 协调世界, 世界标准, 格林尼治, 格林威治",
}
_PLACES = {name: place for place, names in _NAMES_OF.items() for name in names.split(", ")}
_CHINESE_NUMBERS = [*"一二三四五六七八九十", "十一", "十二"]
_OWN_ZONE = ("local", "本地", "当地")
_FURTHEST_HOURS = 14


class Zone(NamedTuple):
    written: str
    info: tzinfo | None  # None if it looks like a zone, and is none that netnew knows


def zone_at(text: str, position: int) -> Zone | None:
    """The zone that `text` names at this position."""
    match = _ZONE.match(text, position)
    if not match:
        return None
    written = re.split("[:：=] ?(?!\\d)", match[0])[-1].strip(" ,，(（[")
    if match["sign"]:
        return _offset(written, match)
    if match["place"]:
        return Zone(written, _place(match["place"]))
    if match["letters"]:
        return _one_word(written, is_last=not text[match.end() :][:2].strip(" )）].,|")[:1].isalpha())
    name = (match["words"] or match["chinese"].removesuffix("间").removesuffix("时")).lower()
    if name in _PLACES:
        return Zone(written, ZoneInfo(_PLACES[name]))
    if name.endswith("区") and name[1:-1] in _CHINESE_NUMBERS:
        return Zone(written, _hours((_CHINESE_NUMBERS.index(name[1:-1]) + 1) * (1 if name[0] == "东" else -1)))
    is_a_name = (written[0].isupper() or match["season"]) if match["words"] else written.endswith("时间")
    is_a_label = text[match.end() :].lstrip(" *")[:1] in (":", "：")
    return Zone(written, None) if is_a_name and not is_a_label and name not in _OWN_ZONE else None


def zone_before(text: str, position: int) -> Zone | None:
    """As in `北京时间 2031-03-05 09:30` or `(UTC) 09:30`. What is not known is taken for other words."""
    before = text[max(0, position - 24) : position].rstrip(" :：)）,，")
    starts = (start for start in range(len(before)) if not (start and before[start - 1 : start + 1].encode().isalnum()))
    zones = (zone_at(before, start) for start in starts if before[start].isalpha())
    return next((zone for zone in zones if zone and zone.info and before.endswith(zone.written)), None)


def _offset(written: str, match: re.Match[str]) -> Zone | None:
    hours = int(match["hours"]) + int(match["minutes"] or 0) / 60 + float(f"0.{match['fraction'] or 0}")
    if hours > _FURTHEST_HOURS or hours * 4 % 1:
        return Zone(written, None) if match["named"] else None
    return Zone(written, _hours(hours if match["sign"] in "+＋" else -hours))


def _one_word(written: str, *, is_last: bool) -> Zone | None:
    """An abbreviation, or a place with nothing after it: `PST`, `Eastern`, `Tokyo`."""
    name = written.upper().replace(".", "")
    if is_last and written.lower() in _PLACES:
        return Zone(written, ZoneInfo(_PLACES[written.lower()]))
    if name in _ALSO_WORDS and not (written.isupper() or is_last):
        return None
    if name in _OFFSET_HOURS:
        return Zone(written, _hours(_OFFSET_HOURS[name]))
    if name in _PLACES:
        return Zone(written, ZoneInfo(_PLACES[name]))
    looks_like_one = written.isupper() and 2 < len(name) < 6 and is_last
    return Zone(written, None) if looks_like_one else None


def _hours(hours: float) -> tzinfo:
    return timezone(timedelta(hours=hours))


@cache
def _place(written: str) -> tzinfo | None:
    name = _known_places().get(written.lower())
    return ZoneInfo(name) if name else None


@cache
def _known_places() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones()}
