"""What one line says: its label, what it points at, and the prose that is left."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from netnew.extract.fields.identifiers import Pointer, find_pointers, link_pointer
from netnew.extract.markers import NOTHING, VERDICTS, Markers, Meanings
from netnew.extract.tree.markdown import Line, Span
from netnew.extract.words import has_coined_name, skip_decoration, word_count

_KEY = re.compile(r"([^:：。|]{1,40}+)(?::(?!//|\d\d\b)|：|$)")
_MARK = re.compile(
    r"[\[【(（]([^\]】)）]{1,20})[\]】)）]|([^\W\d]{2,14}+) ?(?:#\d{1,3}|[①-⑳]|\d{1,2} ?[:：·.、]|[·—–|] |- )"
)
_ADDRESS_AS_TEXT = re.compile(
    r"(?:https?://\S*|(?:[\w-]{1,40}\.){1,4}(?:com|org|net|edu|gov|co\.uk)(?:/\S*)?|r/\w+|@[\w.-]+|\[?\d{1,3}\]?)"
)
_LONGEST_LINE = 20_000
_MOST_SPANS = 200
_SHORTEST_POINTER = 8  # characters, with what parts it from the next
_MAY_POINT = re.compile(r"://|\.\d{4}")


@dataclass(slots=True, eq=False)
class Statement:
    text: str
    spans: tuple[Span, ...]
    meanings: Meanings  # of its label, if it has one
    value_start: int
    pointers: list[Pointer]
    label_links: list[Span]  # links whose text names a place, not the thing linked
    cuts: list[tuple[int, int]]  # those, and bare addresses and ids. A CVE or a draft's name reads as a word.

    @property
    def value(self) -> str:
        return self.text[self.value_start :].strip()

    def prose(self, start: int = 0) -> str:
        """The text after the label and `start`, without addresses, ids and link labels."""
        if not self.cuts:
            return self.text[max(start, self.value_start) :].strip()
        position, pieces = max(start, self.value_start), []
        for cut_start, cut_end in self.cuts:
            pieces.append(self.text[position:cut_start])
            position = max(position, cut_end)
        return "".join([*pieces, self.text[position:]]).strip()


def unread_links(lines: Iterable[Line]) -> str | None:
    """A problem, if a link stands beyond the part of a line that is read."""
    for line in filter(_has_unread_links, lines):
        return (
            f"line {line.number} has links beyond its first {_LONGEST_LINE:,} characters"
            f" or {_MOST_SPANS} links, which were not read; break it up"
        )
    return None


def _has_unread_links(line: Line) -> bool:
    if len(line.text) <= _MOST_SPANS * _SHORTEST_POINTER and len(line.spans) <= _MOST_SPANS:
        return False
    return (
        any(span.target for n, span in enumerate(line.spans) if n >= _MOST_SPANS or span.end > _LONGEST_LINE)
        or bool(_MAY_POINT.search(line.text, _LONGEST_LINE))
        or len(find_pointers(line.text[:_LONGEST_LINE])) > _MOST_SPANS
    )


class LineReader:
    """Reads the lines of one note."""

    def __init__(self, markers: Markers, lines: Iterable[Line]) -> None:
        self.markers = markers
        links = {(line.text[s.start : s.end], s.target) for line in lines for s in line.spans if s.kind == "link"}
        # One text on links to several places is a label, whatever its language.
        self.labels = {text for text, count in Counter(text for text, _ in links).items() if count >= 3}

    def read(self, line: Line, meanings: Meanings = NOTHING) -> Statement:
        """`meanings` is what the line's place says of it, such as its column."""
        text, spans = line.text[:_LONGEST_LINE], tuple(line.spans[:_MOST_SPANS])
        labels = tuple(s for s in spans if text[s.start : s.end] in self.labels) if spans and self.labels else ()
        return _read(self.markers, text, spans, labels, meanings)


@lru_cache(maxsize=4096)  # notes repeat their headings, labels and links day after day
def _read(
    markers: Markers, text: str, spans: tuple[Span, ...], labels: tuple[Span, ...], meanings: Meanings
) -> Statement:
    pointers, label_links = [], []
    for span in spans:
        if span.kind == "link":
            if pointer := link_pointer(span.target):
                pointers.append(Pointer(*pointer[:3], span.start, span.end, True))
            if span in labels or _names_a_place(text[span.start : span.end], markers):
                label_links.append(span)
    cuts = [(span.start, span.end) for span in label_links]
    if spelled := find_pointers(text):
        linked = {pointer.identifier for pointer in pointers}
        spelled = [pointer for pointer in spelled[:_MOST_SPANS] if pointer.identifier not in linked]
        pointers = sorted(pointers + spelled, key=lambda pointer: pointer.start)
        cuts = sorted(cuts + [(p.start, p.end) for p in spelled if p.url or p.scheme in ("arxiv", "doi")])
    label, value_start = _label(text, spans, markers)
    may_be_credit = pointers and not label and len(text) < 160 and not _opens(spans, text)
    if may_be_credit and markers.occurs("credit", text) and not pointers[0].is_citable:
        label = frozenset({"boilerplate"})
    return Statement(text, spans, label or meanings, value_start, pointers, label_links, cuts)


def _names_a_place(text: str, markers: Markers) -> bool:
    if _ADDRESS_AS_TEXT.fullmatch(text) or (len(text) < 32 and markers.of_label(text)):
        return True
    spelled = len(text) < 60 and find_pointers(text)
    return word_count(text[: spelled[0].start] + text[spelled[0].end :]) < 1 if spelled else False


def _label(text: str, spans: tuple[Span, ...], markers: Markers) -> tuple[Meanings, int]:
    start = skip_decoration(text)
    if start and (sign := markers.of_label(text[0]) & VERDICTS):
        return sign, start
    opening = [span for span in spans if span.start <= start < span.end] if spans else []
    if opening and any(span.target for span in opening):
        return NOTHING, 0
    if (key := _KEY.match(text, start)) and (meanings := markers.of_label(key[1])):
        return meanings, key.end()
    if mark := _MARK.match(text, start):
        verdict = markers.of_label(mark[1] or mark[2]) & VERDICTS
        if verdict or (mark[2] and re.search("[①-⑳]", mark[0])):
            return verdict, mark.end()
    bold_key = key and opening and opening[0].end <= key.end() < len(text)
    if key and bold_key and word_count(key[1]) <= 3 and not has_coined_name(key[1]):
        return frozenset({"field"}), key.end()
    return NOTHING, 0


def _opens(spans: tuple[Span, ...], text: str) -> bool:
    """Whether the line starts with a link or with bold, as an entry does and a generator's credit does not."""
    return bool(spans) and spans[0].start <= skip_decoration(text)
