"""What a brief that someone wrote says: its time, its lines and their headings, and the counts that it states."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import tzinfo
from typing import NamedTuple

from netnew.extract.fields.dates import Moment, find_moment
from netnew.extract.fields.identifiers import Pointer, find_pointers
from netnew.extract.markers import Markers

_LONGEST_LINE = 20_000
_HEADER_LINES = 6
_QUOTATION = re.compile(r"“[^\n]{0,600}”")
_BULLET = re.compile(r"( *)(?:[-*+•]|\d{1,3}[.)、]|#(?=\d)) ?")
_HEADING = re.compile(r"(#{1,6}) |(==) |([一二三四五六七八九十]{1,3}、)|(\d\.\d{1,2} )|(\S{1,12} [①-⑳])")
_NUMBER_WORDS = {
    word: number
    for words in ("一 二 三 四 五 六 七 八 九 十", "one two three four five six seven eight nine ten")
    for number, word in enumerate(words.split(), 1)
} | {"两": 2, "双": 2}
_NUMBER = (
    rf"(?<![\w.#/-])(?<!\d:)(?P<n>\d{{1,4}}|{'|'.join(_NUMBER_WORDS)})"
    r"|(?<=[一-鿿])(?P<glued>\d{1,4}|[双两三四五六七八九十])"
)
_SOURCES = re.compile(
    rf"(?:{_NUMBER}) ?(?:源独立|个?独立(?:来源|信源)|个来源|(?:independent |separate )?sources\b)", re.IGNORECASE
)
_COUNT = re.compile(
    rf"(?:{_NUMBER}) ?(?:[件条篇个项]"
    r"|(?:[\w-]{1,12} ){0,2}(?:ids?|papers|items|entries|increments|findings|cves|dois)\b)"
    r"|(?<=[\w ])[(（](?P<bracketed>\d{1,4})[)）]",
    re.IGNORECASE,
)
_OPENS_LIST = re.compile(r"[^=:：+;；。]{0,32}?[)）]? ?(?:=|：|:(?!\d{4}\.|//)) ?")
_TRAILS_OFF = re.compile(r"等|\betc\b|…|\.\.\.|\bincluding\b|\bmore\b|含|其中", re.IGNORECASE)


@dataclass(eq=False)
class Line:
    number: int
    text: str
    depth: int  # headings are shallowest; then paragraphs; then list items, by their indentation
    pointers: list[Pointer]
    parents: list["Line"]  # nearest first

    @property
    def is_item(self) -> bool:
        return self.depth > _PARAGRAPH


class Miscount(NamedTuple):
    line: int
    wording: str
    listed: int


_PARAGRAPH = 10


def read_lines(text: str) -> list[Line]:
    """Quotations are left out: what they claim is their note's affair."""
    lines: list[Line] = []
    above: list[Line] = []
    for number, written in enumerate(text.split("\n"), 1):
        written = _QUOTATION.sub("", re.sub(r"\\(?=\W|_)|\*\*", "", written[:_LONGEST_LINE])).rstrip()
        if written:
            depth = _depth(written)
            above = [line for line in above if line.depth < depth]
            lines.append(Line(number, written, depth, _pointers(written), above))
            above = [lines[-1], *above]
    return lines


def stated_time(lines: list[Line], zone: tzinfo, markers: Markers) -> Moment | None:
    """When it says that it was written; else the first date at its top."""
    header = [line.text[:600] for line in lines[:_HEADER_LINES]]
    for text in header:
        for label in re.finditer(r"([^\W\d]{1,12}(?: at| on)?) ?[:：]", text):
            if "time" in markers.of_label(label[1]) and (moment := find_moment(text[label.end() :][:50], zone)):
                return moment
    dated = next(filter(None, (find_moment(text, zone) for text in header)), None)
    return dated._replace(has_clock=False) if dated else None


def source_claims(line: Line) -> Iterator[tuple[re.Match[str], int]]:
    return ((match, _number(match)) for match in _SOURCES.finditer(line.text))


def miscounts(lines: list[Line]) -> Iterator[Miscount]:
    """Only where a count plainly introduces a whole list: on its own line, or right below it."""
    below: dict[Line, list[Line]] = {}
    for line in lines:
        if line.parents:
            below.setdefault(line.parents[0], []).append(line)
    for line in lines:
        counts = [match for match in _COUNT.finditer(line.text) if not _SOURCES.match(line.text, match.start())]
        for match in counts:
            listed = _listed_inline(line.text, match)
            if listed is None and len(counts) == 1:
                listed = _listed_below(line, match, below.get(line, []))
            if listed is not None and _number(match) not in (0, listed):  # what follows "0 new" is something else
                yield Miscount(
                    line.number, re.split("[=:：)）]", line.text[match.start() : match.end() + 24])[0].strip(), listed
                )


def _depth(text: str) -> int:
    if heading := _HEADING.match(text):
        return len(heading[1]) if heading[1] else 2 if heading[2] or heading[3] else 3
    bullet = _BULLET.match(text)
    indent = len(text) - len(text.lstrip())
    return _PARAGRAPH + 1 + indent if bullet or indent else _PARAGRAPH


def _pointers(text: str) -> list[Pointer]:
    """In a brief, a number of an arXiv id's form in a list is one, as `2609.03430, 2609.04971`."""
    found = find_pointers(text)
    for match in re.finditer(r"(?:(?<=[,:：、=+] )|(?<=[,，：、]))\d{4}\.\d{5}(?![\d%])", text):
        found += [pointer._replace(start=match.start(), end=match.end()) for pointer in find_pointers(match[0])]
    return sorted(set(found), key=lambda pointer: pointer.start)


def _number(match: re.Match[str]) -> int:
    written = next(filter(None, match.groupdict().values())).lower()
    return _NUMBER_WORDS.get(written) or int(written)


def _listed_inline(text: str, count: re.Match[str]) -> int | None:
    opening = _OPENS_LIST.match(text, count.end())
    if not opening or _COUNT.search(opening[0]) or _TRAILS_OFF.search(opening[0]):
        return None
    members = _members(text[opening.end() :])
    if len(members) < 2 or any(_TRAILS_OFF.search(member[-8:]) for member in members):
        return None
    leading = [
        [p.identifier for p in _pointers(", " + member) if p.is_citable and p.start < 8][:1] for member in members
    ]
    if all(leading):
        return len({identifiers[0] for identifiers in leading})
    # Names run on into prose, so they are counted only as the one clause `N things = a + b + c`.
    is_plain_sum = (
        "=" in opening[0]
        and " + " in text[opening.end() : opening.end() + 80]
        and not any(leading)
        and len(members) > 2
        and all(len(member) < 48 for member in members)
    )
    return len(members) if is_plain_sum else None


def _members(text: str) -> list[str]:
    """The parts of a list up to its clause's end, without their bracketed remarks. It stops before another count."""
    bare, depth = "", 0
    for character in text:
        depth += (character in "(（[") - (character in ")）]")
        if depth < 0 or (depth == 0 and character in ";；。→"):
            break
        bare += character if depth == 0 and character not in ")）]" else ""
    separator = r" \+ ?|\+ " if "+ " in bare else r"[,，、] ?(?:and )?| and | / | \d{1,2}\. "
    members = [member.strip() for member in re.split(separator, bare) if member.strip()]
    return members[: next((n for n, member in enumerate(members) if _COUNT.search(member[:12])), len(members))]


def _listed_below(line: Line, count: re.Match[str], children: list[Line]) -> int | None:
    introduces = line.depth < _PARAGRAPH or line.text.endswith((":", "："))
    qualifier = re.sub("(?i)arxiv|cve|doi", "", line.text[count.end() :])
    is_plain = len(qualifier) <= 12 and not re.search("[A-Za-z]{3}-|[·;；]", qualifier)
    if not introduces or not is_plain or len(line.text) > 80 or _TRAILS_OFF.search(line.text):
        return None
    members = [child for child in children if child.depth < _PARAGRAPH] or children
    if not members or any(
        child.depth == _PARAGRAPH or _TRAILS_OFF.match(child.text.lstrip(" -*•")) for child in members
    ):
        return None
    if re.search("arxiv|cve|doi", line.text, re.IGNORECASE):
        return (
            len({pointer.identifier for child in members for pointer in child.pointers if pointer.is_citable}) or None
        )
    return len(members)
