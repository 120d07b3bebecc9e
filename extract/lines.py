"""What one line says: its label, what it points at, and the prose that is left."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from netnew.extract.identifiers import Pointer, find_pointers, link_pointer
from netnew.extract.markdown import Line, Span
from netnew.extract.markers import NOTHING, VERDICTS, Markers, Meanings
from netnew.extract.words import has_coined_name, skip_decoration, word_count

_KEY = re.compile(r"([^:：。|]{1,40}+)(?::(?!//|\d\d\b)|：|$)")
_MARK = re.compile(r"[\[【(（]([^\]】)）]{1,20})[\]】)）]|([^\W\d]{2,14}+) ?(?:#\d{1,3}|[①-⑳]|\d{1,2} ?[:：·.、]|[·—–|] |- )")
_ADDRESS_AS_TEXT = re.compile(r"(?:https?://\S*|(?:[\w-]{1,40}\.){1,4}(?:com|org|net|edu|gov|co\.uk)(?:/\S*)?|r/\w+|@[\w.-]+|\[?\d{1,3}\]?)")
_COUNT = re.compile(r"[\d,]{0,12}(?:\.\d)?[kKM]?")
_LONGEST_LINE = 20_000


@dataclass(slots=True, eq=False)
class Statement:
    number: int
    text: str
    spans: list[Span]
    meanings: Meanings  # of its label, if it has one
    value_start: int
    pointers: list[Pointer]
    label_links: list[Span]  # links whose text names a place, not the thing linked

    @property
    def value(self) -> str:
        return self.text[self.value_start :].strip()

    def prose(self, start: int = 0) -> str:
        """The text after the label and `start`, without addresses, ids and link labels."""
        if not self.pointers and not self.label_links:
            return self.text[max(start, self.value_start) :].strip()
        cuts = [(span.start, span.end) for span in self.label_links]
        cuts += [(p.start, p.end) for p in self.pointers if p.scheme not in ("cve", "ietf") and not self.link_of(p)]
        position, pieces = max(start, self.value_start), []
        for cut_start, cut_end in sorted(cuts):
            pieces.append(self.text[position:cut_start])
            position = max(position, cut_end)
        return "".join([*pieces, self.text[position:]]).strip()

    def link_of(self, pointer: Pointer) -> Span | None:
        return next((s for s in self.spans if s.target and s.start == pointer.start and s.end == pointer.end), None)


class LineReader:
    """Reads the lines of one note."""

    def __init__(self, markers: Markers, lines: Iterable[Line]) -> None:
        self.markers = markers
        links = {(line.text[s.start : s.end], s.target) for line in lines for s in line.spans if s.kind == "link"}
        # One text on links to several places is a label, whatever its language.
        self.labels = {text for text, count in Counter(text for text, _ in links).items() if count >= 3}

    def read(self, line: Line, meanings: Meanings = NOTHING) -> Statement:
        """`meanings` is what the line's place says of it, such as its column."""
        text, spans = line.text[:_LONGEST_LINE], line.spans[:200]
        if not spans and _COUNT.fullmatch(text):
            return Statement(line.number, text, spans, meanings, 0, [], [])
        links = [span for span in spans if span.kind == "link"]
        pointers = [
            pointer._replace(start=span.start, end=span.end) for span in links if (pointer := link_pointer(span.target))
        ]
        if spelled := find_pointers(text):
            linked = {pointer.identifier for pointer in pointers}
            pointers += [pointer for pointer in spelled[:200] if pointer.identifier not in linked]
            pointers.sort(key=lambda pointer: pointer.start)
        label, value_start = self._label(text, spans)
        if pointers and not label and len(text) < 160 and self.markers.occurs("credit", text):
            label = frozenset({"boilerplate"}) if not pointers[0].is_citable and not _opens(spans, text) else label
        label_links = [span for span in links if self._is_label(text[span.start : span.end])]
        return Statement(line.number, text, spans, label or meanings, value_start, pointers, label_links)

    def _is_label(self, text: str) -> bool:
        if text in self.labels or self.markers.of_label(text) or _ADDRESS_AS_TEXT.fullmatch(text):
            return True
        spelled = len(text) < 60 and find_pointers(text)
        return word_count(text[: spelled[0].start] + text[spelled[0].end :]) < 1 if spelled else False

    def _label(self, text: str, spans: list[Span]) -> tuple[Meanings, int]:
        start = skip_decoration(text)
        opening = [span for span in spans if span.start <= start < span.end]
        if any(span.target for span in opening):
            return NOTHING, 0
        if start and (sign := self.markers.of_label(text[0]) & VERDICTS):
            return sign, start
        if (key := _KEY.match(text, start)) and (meanings := self.markers.of_label(key[1])):
            return meanings, key.end()
        if mark := _MARK.match(text, start):
            verdict = self.markers.of_label(mark[1] or mark[2]) & VERDICTS
            if verdict or (mark[2] and re.search("[①-⑳]", mark[0])):
                return verdict, mark.end()
        bold_key = key and opening and opening[0].end <= key.end() < len(text)
        if key and bold_key and word_count(key[1]) <= 3 and not has_coined_name(key[1]):
            return frozenset({"field"}), key.end()
        return NOTHING, 0


def _opens(spans: list[Span], text: str) -> bool:
    """Whether the line starts with a link or with bold, as an entry does and a generator's credit does not."""
    return bool(spans) and spans[0].start <= skip_decoration(text)
