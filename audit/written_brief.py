"""A brief that someone wrote: its time, and its lines under their headings.

Many briefs are plain text, in which indentation makes a list. A markdown parser would take those lines for code or
for one paragraph, so they are read line by line.
"""

import re
from dataclasses import dataclass
from datetime import tzinfo

from netnew.extract.fields.dates import Moment, find_moment
from netnew.extract.fields.identifiers import Pointer, find_pointers
from netnew.extract.markers import Markers

CLAUSE_END = re.compile(r"[;；。]|(?<=[a-z)])\. ")
_LONGEST_LINE = 20_000
_HEADER_LINES = 6
_QUOTATION = re.compile(r"“[^\n]{0,600}”(?! ?[(（](?:arxiv|doi))", re.IGNORECASE)  # before an id, it is a title
_ESCAPE_OR_BOLD = re.compile(r"\\(?=\W|_)|\*\*")
_NUMBERED_IN_BOLD = re.compile(r"\*\*\d{1,3}[.)、][^*]+\*\*\s*")
_DECORATION = re.compile(r"(?:\S{1,12} [①-⑳])?(?:[\W_]|\d{1,3}(?=[.)）、 ]))*")
_BULLET = re.compile(r"( *)(?:[-*+•]|\d{1,3}[.)、]|#(?=\d)) ?")
_HEADING = re.compile(r"(#{1,6}) |(==) |([一二三四五六七八九十]{1,3}、)|(\d\.\d{1,2} )|(\S{1,12} [①-⑳])")
_SPAN_LINK = re.compile(r"[→~～–—至到]| (?:-|to) ")
_AFTER_TOPIC = re.compile(r"[·,，:：|]")
_BOLD_HEADING = 7
PARAGRAPH = 10  # the depth of a line that is neither a heading nor indented


@dataclass(eq=False)
class Line:
    number: int
    text: str
    depth: int  # headings are shallowest; then paragraphs; then list items, by their indentation
    pointers: list[Pointer]
    parents: list["Line"]  # nearest first

    @property
    def is_heading(self) -> bool:
        return self.depth < PARAGRAPH

    @property
    def is_paragraph(self) -> bool:
        return self.depth == PARAGRAPH

    @property
    def is_item(self) -> bool:
        return self.depth > PARAGRAPH

    @property
    def is_row(self) -> bool:
        return self.text.startswith("|")

    @property
    def ends_in_colon(self) -> bool:
        return self.text.endswith((":", "："))

    @property
    def undecorated(self) -> str:
        """Without its bullet, number or heading marks."""
        return _DECORATION.sub("", self.text, count=1)

    def title_field(self, markers: Markers) -> str | None:
        """What follows a label such as `Title:`."""
        label, *value = re.split("[:：] ?", self.undecorated, maxsplit=1)
        return value[0] if value and "title" in markers.of_label(label) else None

    def around(self, position: int) -> tuple[str, str]:
        """The text on each side of a pointer, as far as the next one."""
        pointer = self.pointers[position]
        start = self.pointers[position - 1].end if position else 0
        end = self.pointers[position + 1].start if position + 1 < len(self.pointers) else len(self.text)
        return self.text[start : pointer.start], self.text[pointer.end : end]

    def clause_start(self, position: int) -> int:
        return max((end.end() for end in CLAUSE_END.finditer(self.text, 0, position)), default=0)


def read_lines(text: str) -> list[Line]:
    """Quotations are left out: what they claim is their note's affair."""
    lines: list[Line] = []
    above: list[Line] = []
    for number, source in enumerate(text.split("\n"), 1):
        written = _QUOTATION.sub("", _ESCAPE_OR_BOLD.sub("", source[:_LONGEST_LINE])).rstrip()
        if written:
            depth = _BOLD_HEADING if _NUMBERED_IN_BOLD.fullmatch(source) else _depth(written)
            above = [line for line in above if line.depth < depth]
            lines.append(Line(number, written, depth, pointers_in(written), above))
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


def stated_span(lines: list[Line], zone: tzinfo) -> tuple[Moment, Moment] | None:
    """The two ends of `2031-02-27 → 2031-03-05` in its first line."""
    title = lines[0].text[:600] if lines else ""
    for link in _SPAN_LINK.finditer(title):
        start, end = find_moment(title[: link.start()], zone), find_moment(title[link.end() :], zone)
        if start and end and start.at < end.at:
            return start, end
    return None


def stated_topic(lines: list[Line], topics: list[str]) -> str | None:
    """The topic that its first line opens with, as in `rag · 2031-03-05`."""
    opening = _AFTER_TOPIC.split(lines[0].undecorated)[0].strip().lower() if lines else None
    return opening if opening in topics else None


def _depth(text: str) -> int:
    if heading := _HEADING.match(text):
        return len(heading[1]) if heading[1] else 2 if heading[2] or heading[3] else 3
    bullet = _BULLET.match(text)
    indent = len(text) - len(text.lstrip())
    return PARAGRAPH + 1 + indent if bullet or indent else PARAGRAPH


def pointers_in(text: str) -> list[Pointer]:
    """In a brief, a number of an arXiv id's form in a list is one, as `2609.03430, 2609.04971`."""
    found = find_pointers(text)
    for match in re.finditer(r"(?:(?<=[,:：、=+|] )|(?<=[,，：、|\[]))\d{4}\.\d{5}(?![\d%])", text):
        found += [pointer._replace(start=match.start(), end=match.end()) for pointer in find_pointers(match[0])]
    return _joined(text, sorted(set(found), key=lambda pointer: pointer.start))


def _joined(text: str, pointers: list[Pointer]) -> list[Pointer]:
    """A link whose words are its own id is one pointer."""
    joined: list[Pointer] = []
    for pointer in pointers:
        last = joined[-1] if joined else None
        if last and last.identifier == pointer.identifier and text[last.end : pointer.start] == "](":
            joined[-1] = pointer._replace(start=last.start)
        else:
            joined.append(pointer)
    return joined
