"""What one line says: its label, what it points at, and the prose that is left."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter

from netnew.extract.caching import CACHE_SIZE
from netnew.extract.fields.identifiers import Pointer, find_pointers, link_pointer
from netnew.extract.markers import NOTHING, VERDICTS, Markers, Meanings
from netnew.extract.tree.blocks import Line, Span
from netnew.extract.tree.bylines import bylines_in
from netnew.extract.words import has_coined_name, skip_decoration, word_count

LONGEST_LINE = 20_000
_MOST_SPANS = 200
_SHORTEST_POINTER = 8  # characters, with what parts it from the next
_PLACES_OF_A_LABEL = 3  # one text on links to this many places is a label, whatever its language
_LONGEST_CREDIT = 160
_LONGEST_KEY = 40
_LONGEST_STOCK_LINE = 60

_KEY = re.compile(rf"([^:：。|]{{1,{_LONGEST_KEY}}}+)(?:::?(?!//|\d\d\b)|：|$)")
_MARK = re.compile(
    r"[\[【(（]!?([^\]】)）]{1,20})[\]】)）]|([^\W\d]{2,14}+) ?(?:#\d{1,3}|[①-⑳]|\d{1,2} ?[:：·.、]|[·—–|] |- )"
)
_ADDRESS_AS_TEXT = re.compile(
    r"https?://\S*|(?:[\w-]{1,40}\.){1,4}(?:com|org|net|edu|gov|co\.uk)(?:/\S*)?|r/\w+|@[\w.-]+|\[?\d{1,3}\]?|\W{1,4}"
    r"|\w{1,12} (?:URL|[Ll]ink)"
)
_LACKS_A_SCHEME = re.compile(r"www\.|(?:[a-z\d-]{1,63}\.){1,4}(?:com|org|net|edu|io|ai|cn|co|dev)/")
_LAST_WORD = re.compile(r"[!-~]*")
_MAY_POINT = re.compile(r"://|\.\d{4}")
_ATTRIBUTION = ("-- ", "——", "--[")
_PLACES = frozenset({"link", "source", "aside", "related", "boilerplate", "footer", "summary"})
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp")
_OWN_LIBRARY = ("https://www.zotero.org/users/", "https://www.zotero.org/groups/")
_BEFORE_A_TITLE = VERDICTS | {"title", "link"}
_CITED = frozenset({"related"})
_CREDIT = frozenset({"boilerplate"})
_FIELD = frozenset({"field"})
_KIND, _START = attrgetter("kind"), attrgetter("start")
_DETAIL = frozenset({"detail"})


@dataclass(slots=True, eq=False)
class Statement:
    text: str
    spans: tuple[Span, ...]
    meanings: Meanings  # of its label, if it has one
    value_start: int
    pointers: list[Pointer]
    label_links: list[Span]  # links whose text names a place, not the thing linked
    cuts: list[tuple[int, int]]  # those, and bare addresses and ids. A CVE or a draft's name reads as a word.
    markers: Markers

    @property
    def value(self) -> str:
        return self.text[self.value_start :].strip()

    def prose(self, start: int = 0) -> str:
        """The text after the label and `start`, without addresses, ids and link labels."""
        position = start if start > self.value_start else self.value_start
        if not self.cuts:
            return self.text[position:].strip()
        pieces = []
        for cut_start, cut_end in self.cuts:
            pieces.append(self.text[position:cut_start])
            position = max(position, cut_end)
        return "".join([*pieces, self.text[position:]]).strip()


def within_limit(text: str) -> str:
    """The part of a line that is read. It ends between words, so that no address is cut in half."""
    if len(text) <= LONGEST_LINE:
        return text
    cut_word = _LAST_WORD.match(text[LONGEST_LINE::-1])
    return text[: LONGEST_LINE + 1 - max(1, cut_word.end() if cut_word else 0)]


def overlong_line(lines: list[Line]) -> str | None:
    """A problem, if a link stands beyond the part of a line that is read."""
    for line in lines:
        may_be_cut = len(line.text) > _MOST_SPANS * _SHORTEST_POINTER or len(line.spans) > _MOST_SPANS
        if may_be_cut and _has_unread_links(line):
            return (
                f"line {line.number} has links beyond its first {LONGEST_LINE:,} characters"
                f" or {_MOST_SPANS} links, which were not read; break it up"
            )
    return None


def _has_unread_links(line: Line) -> bool:
    read = within_limit(line.text)
    return (
        any(span.target for n, span in enumerate(line.spans) if n >= _MOST_SPANS or span.end > len(read))
        or bool(_MAY_POINT.search(line.text, len(read)))
        or len(find_pointers(read)) > _MOST_SPANS
    )


class LineReader:
    """Reads the lines of one note."""

    def __init__(self, markers: Markers, lines: Iterable[Line]) -> None:
        self.markers = markers
        links = {(line.text[s.start : s.end], s.target) for line in lines for s in line.spans if s.kind == "link"}
        n_places = Counter([text for text, _ in links])
        self.labels = frozenset(text for text, n in n_places.items() if n >= _PLACES_OF_A_LABEL)

    def read(self, line: Line, meanings: Meanings = NOTHING) -> Statement:
        """`meanings` is what the line's place says of it, such as its column."""
        text, spans = line.text, line.spans
        if len(text) > LONGEST_LINE or len(spans) > _MOST_SPANS:
            text = within_limit(text)
            spans = tuple(span for span in spans[:_MOST_SPANS] if span.end <= len(text))
        if len(text) < _LONGEST_STOCK_LINE:
            if not spans:
                return _read_stock_line(self.markers, text, meanings)
            if len(spans) == 1 and spans[0].kind == "bold":
                return _read_stock_line(self.markers, text, meanings, spans[0].start, spans[0].end)
        return _read(self.markers, text, spans, self.labels, meanings)


def _read(
    markers: Markers, text: str, spans: tuple[Span, ...], labels: frozenset[str], meanings: Meanings
) -> Statement:
    pointers, label_links, cuts = [], [], []
    if spans and "badge" in map(_KIND, spans):
        pointers = _papers_behind_badges(spans)
        spans = tuple(span for span in spans if span.kind != "badge")
    for span in spans:
        if span.kind == "link":
            is_picture = span.target.endswith(_PICTURES)
            if (
                not is_picture
                and not span.target.startswith(_OWN_LIBRARY)
                and (pointer := link_pointer(_with_scheme(span.target)))
            ):
                pointers.append(pointer.linked_at(span.start, span.end))
            if is_picture or (words := text[span.start : span.end]) in labels or _names_a_place(words, markers):
                label_links.append(span)
                cuts.append((span.start, span.end))
    if len(pointers) > 1:
        pointers.sort(key=_START)
    if spelled := find_pointers(text):
        linked = {pointer.identifier for pointer in pointers}
        spelled = [pointer for pointer in spelled[:_MOST_SPANS] if pointer.identifier not in linked]
        pointers = sorted(pointers + [p for p in spelled if not p.identifier.endswith(_PICTURES)], key=_START)
        cuts = sorted(cuts + [(p.start, p.end) for p in spelled if p.url or p.scheme in ("arxiv", "doi")])
    if (len(pointers) > 1 or "@" in text) and (bylines := bylines_in(text, pointers)):
        places = {(pointer.start, pointer.end) for pointer in bylines}
        pointers = [pointer for pointer in pointers if pointer not in bylines]
        spans = tuple(span for span in spans if (span.start, span.end) not in places)
        cuts = [cut for cut in cuts if cut not in places]
    label, value_start = _label(text, spans, markers)
    if "title" in meanings and label.isdisjoint(_BEFORE_A_TITLE):  # a title may be, or open with, any word
        label, value_start = NOTHING, 0
    if pointers and not label:
        label = _label_by_form(text, spans, pointers[0], markers)
    return Statement(text, spans, label or meanings, value_start, pointers, label_links, cuts, markers)


@lru_cache(CACHE_SIZE)  # notes repeat their headings and labels day after day
def _read_stock_line(markers: Markers, text: str, meanings: Meanings, *bold: int) -> Statement:
    return _read(markers, text, (Span("bold", bold[0], bold[1]),) if bold else (), NOTHING, meanings)


def _papers_behind_badges(spans: tuple[Span, ...]) -> list[Pointer]:
    """A link that is only a picture counts if it leads to a paper, and no worded link does."""
    if any(span.kind == "link" and (pointer := link_pointer(span.target)) and pointer.is_citable for span in spans):
        return []
    badges = ((span, link_pointer(span.target)) for span in spans if span.kind == "badge")
    return [found._replace(start=span.start, end=span.end) for span, found in badges if found and found.is_citable]


def _with_scheme(address: str) -> str:
    return f"https://{address}" if "://" not in address and _LACKS_A_SCHEME.match(address) else address


@lru_cache(CACHE_SIZE)  # links are labelled with the same few words
def _names_a_place(text: str, markers: Markers) -> bool:
    if _ADDRESS_AS_TEXT.fullmatch(text) or (len(text) < 32 and markers.of_key(text) & _PLACES):
        return True
    if len(text) < 60 and markers.opens("read_more", text):
        return True
    spelled = len(text) < 60 and find_pointers(text)
    return word_count(text[: spelled[0].start] + text[spelled[0].end :]) < 1 if spelled else False


def _label(text: str, spans: tuple[Span, ...], markers: Markers) -> tuple[Meanings, int]:
    """What the line's opening word or sign means, and where the rest starts."""
    start = skip_decoration(text)
    if start and (sign := markers.of_label(text[0]) & VERDICTS):
        return sign, start
    bold_end = 0
    for span in spans:
        if span.start <= start < span.end:
            if span.kind == "link":
                return NOTHING, 0
            bold_end = bold_end or span.end * (span.kind == "bold")
    may_have_key = len(text) - start <= _LONGEST_KEY + 1 or ":" in text or "：" in text
    key = _KEY.match(text, start) if may_have_key else None
    if key and (meanings := markers.of_key(key[1])):
        return meanings, key.end()
    if key and key[0].endswith("::") and " " not in key[1]:  # a property in Logseq or Obsidian
        return _DETAIL, key.end()
    if mark := _MARK.match(text, start):
        verdict = markers.of_label(mark[1] or mark[2]) & VERDICTS
        if verdict or (mark[2] and re.search("[①-⑳]", mark[0])):
            return verdict, mark.end()
    is_bold_key = key and 0 < bold_end <= key.end() < len(text)
    if key and is_bold_key and word_count(key[1]) <= 3 and not has_coined_name(key[1]):
        return _FIELD, key.end()
    return NOTHING, 0


def _label_by_form(text: str, spans: tuple[Span, ...], first: Pointer, markers: Markers) -> Meanings:
    """The speaker under a quotation is only cited, and a generator's credit is no part of a note."""
    if text.startswith(_ATTRIBUTION):
        return _CITED
    opens_as_an_entry = bool(spans) and (not spans[0].start or spans[0].start <= skip_decoration(text))
    may_be_credit = len(text) < _LONGEST_CREDIT and not opens_as_an_entry and not first.is_citable
    return _CREDIT if may_be_credit and markers.occurs("credit", text) else NOTHING
