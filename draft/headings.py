"""Finds an item's section, or adds a heading for it among its like."""

import re
from itertools import pairwise

from netnew.core.errors import UnreadableError
from netnew.core.markup import escape_markdown
from netnew.draft.document import LivingDocument, Section
from netnew.draft.items import Axis, Item
from netnew.draft.text import Text

_KEYCAP = "\ufe0f\u20e3"
_CHINESE_NUMBERS = [*"一二三四五六七八九十", *(f"十{digit}" for digit in "一二三四五六七八九"), "二十"]
_NUMBERING = re.compile(
    r"(?:(?P<keycaps>(?:\d\ufe0f?\u20e3)+|🔟) ?"
    r"|(?P<chinese>[一二三四五六七八九十]{1,2})、 ?"
    r"|§? ?(?:\d{1,3}\.)*\(?(?P<digits>\d{1,3})(?:[.)]? |、))"
)
_AXIS_NUMBER = re.compile(r"§? ?\d{1,3}\.\((\d{1,3})\)")
_CONTENTS_LINE = re.compile(r"(?P<indent> *)(?P<bullet>[-*+] )\[(?P<text>[^\]]{1,200})\]\(#[^()]*\)\s*")


def section_for(document: LivingDocument, item: Item) -> Section | None:
    """The section that the warehouse named, else one that is called as the item's axis is."""
    if named := [heading.line for heading in document.reading.headings if heading.written == item.section]:
        return document.section_of(min(named, key=lambda line: abs(line - (item.section_line or 0))))
    names = (item.axis.name_en.casefold(), item.axis.name_zh.casefold())
    return next(
        (each for each in document.sections if each.is_subject_matter and each.heading.title.casefold() in names), None
    )


def add_heading(document: LivingDocument, axis: Axis, filled: set[str]) -> tuple[LivingDocument, Section]:
    """It follows the last of the sections that `filled` names, and their sisters."""
    name = escape_markdown(axis.name_zh if document.is_chinese else axis.name_en)
    text = document.text
    sisters = _sisters(document, filled)
    if sisters:
        model = _sister_before(sisters, axis)
        title = _next_numbering(document, model, axis) + name
        after = text.last_filled(_end_of(document, model))
        heading = _marked_like(text, model, title)
    else:
        closing = next((each for each in document.sections if _closes_document(each)), None)
        after = text.last_filled(closing.heading.line if closing else document.footer_line)
        title, heading = name, f"## {name}"
    text = text.with_block_after(after, [heading])
    edited = document.edited(_with_contents_line(text, model, title) if sisters else text)
    shift = len(edited.text.lines) - len(text.lines)
    added = next((section for section in edited.sections if section.heading.line > after + shift), None)
    if not added:
        raise UnreadableError(f"a heading after line {after} would not be read as one; close what is open above it")
    return edited, added


def _sister_before(sisters: list[Section], axis: Axis) -> Section:
    """The last; or where headings carry their axes' numbers, as in `§1.(3)`, the last with a lower one."""
    numbers = [(section, _AXIS_NUMBER.match(section.heading.written)) for section in sisters]
    lower = [section for section, number in numbers if number and int(number[1]) < (axis.number or 0)]
    return (lower or sisters)[-1]


def _sisters(document: LivingDocument, filled: set[str]) -> list[Section]:
    """The subject matter under the heading that has most of the axes; failing those, most of the entries."""
    candidates = [section for section in document.sections if section.is_subject_matter]

    def weight(section: Section) -> tuple[int, int]:
        family = [other for other in candidates if other.heading.parent_line == section.heading.parent_line]
        return sum(other.heading.written in filled for other in family), sum(len(other.entries) for other in family)

    if not candidates:
        return []
    parent = max(candidates, key=weight).heading.parent_line
    family = [section for section in candidates if section.heading.parent_line == parent]
    # Stock sections, such as "Trends", come after the subject matter.
    return [each for each in family if each.heading.meaning is None or each.heading.written in filled] or family


def _closes_document(section: Section) -> bool:
    return section.heading.meaning == "register" or section.is_for_citations


def _end_of(document: LivingDocument, section: Section) -> int:
    """The first line after the section and its subsections."""
    inside = {section.heading.line}
    for heading in document.reading.headings:
        if heading.parent_line in inside and heading.line > section.heading.line:
            inside.add(heading.line)
        elif heading.line > section.heading.line:
            return heading.line
    return document.footer_line


def _marked_like(text: Text, model: Section, title: str) -> str:
    written = text.line(model.heading.line).lstrip()
    if written.startswith("**"):
        return f"**{title}**"
    is_top_level = text.line(model.heading.line + 1).startswith("=")
    level = len(written) - len(written.lstrip("#")) or (1 if is_top_level else 2)
    return f"{'#' * level} {title}"


def _next_numbering(document: LivingDocument, model: Section, axis: Axis) -> str:
    """The number after the model's, or none if a later heading has it."""
    numbering = _NUMBERING.match(model.heading.written)
    if not numbering or not numbering.lastgroup:
        return ""
    form, written = numbering.lastgroup, numbering[numbering.lastgroup]
    if form == "chinese":
        following = dict(pairwise(_CHINESE_NUMBERS)).get(written)
    elif form == "keycaps":
        number = 11 if written == "🔟" else int(re.sub(r"\D", "", written)) + 1
        following = "🔟" if number == 10 else "".join(digit + _KEYCAP for digit in str(number))
    elif _AXIS_NUMBER.match(numbering[0]):
        following = str(axis.number) if axis.number else None
    else:
        following = str(int(written) + 1)
    if not following:
        return ""
    result = numbering[0][: numbering.start(form)] + following + numbering[0][numbering.end(form) :]
    family = [each for each in document.reading.headings if each.parent_line == model.heading.parent_line]
    return "" if any(heading.written.startswith(result) for heading in family) else result


def _with_contents_line(text: Text, model: Section, title: str) -> Text:
    """Adds the title to a table of contents that lists the model."""
    for number in range(1, model.heading.line):
        listed = _CONTENTS_LINE.fullmatch(text.line(number))
        if listed and listed["text"] in (model.heading.written, model.heading.title):
            last = number
            while text.line(last + 1).startswith(listed["indent"] + " "):
                last += 1
            anchor = re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")
            return text.with_lines_after(last, [f"{listed['indent']}{listed['bullet']}[{title}](#{anchor})"])
    return text
