"""The edit itself: a document's bytes and the items that are due, into its new bytes. It needs no warehouse."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from math import inf

from netnew.core.config import Config
from netnew.core.errors import UnreadableError
from netnew.draft.blocks import unclosed_from
from netnew.draft.citations import cite
from netnew.draft.document import LivingDocument
from netnew.draft.filing import Filed, Filing, file_in_section
from netnew.draft.headings import add_heading, section_for
from netnew.draft.items import Axis, Item
from netnew.draft.registers import bare_number, file_in_registers, has_register_for
from netnew.draft.stamp import move_time, move_version
from netnew.draft.text import Text
from netnew.extract.markers import Markers
from netnew.results.draft import Edit, LeftOut


@dataclass(frozen=True)
class Edited:
    data: bytes
    edits: tuple[Edit, ...]
    left_out: tuple[LeftOut, ...]
    new_headings: tuple[str, ...] = ()
    version: str | None = None
    updated_at: datetime | None = None


def edit_document(
    data: bytes,
    items: Sequence[Item],
    at: datetime,
    config: Config,
    markers: Markers,
    axis_headings: Sequence[str] = (),
) -> Edited:
    """`axis_headings` are those that the topic's axes have already. Raises UnreadableError if no safe edit exists."""
    original = LivingDocument(Text.of(data), config, markers)
    due = [item for item in items if not original.entry_for(item)]
    document, filed, new_headings = _file_facts(original, [item for item in due if not item.doubt], axis_headings)
    document = cite(document, [each.filing.item for each in filed]) if filed else document
    document, registered = file_in_registers(document, [item for item in due if item.doubt])
    filed += registered
    added = [each.filing.item for each in filed]
    left_out = tuple(
        LeftOut(item.key, item.title, _why_left_out(original, item)) for item in items if item not in added
    )
    if not filed:
        return Edited(data, (), left_out)
    document, version = move_version(document, at)
    document, updated_at = move_time(document, at)
    edits = tuple(sorted((_edit(document, each) for each in filed), key=lambda edit: edit.line))
    hidden_from = unclosed_from("\n".join(document.text.lines))
    if hidden_from and hidden_from < edits[-1].line:
        opening = document.text.line(hidden_from).strip()
        raise UnreadableError(f"“{opening[:40]}” is never closed, and would hide the new lines; close it")
    return Edited(bytes(document.text), edits, left_out, tuple(new_headings), version, updated_at)


def _file_facts(
    document: LivingDocument, items: list[Item], axis_headings: Sequence[str]
) -> tuple[LivingDocument, list[Filed], list[str]]:
    by_section: dict[int | Axis, list[Item]] = {}
    for item in items:
        section = section_for(document, item)
        by_section.setdefault(section.heading.line if section else item.axis, []).append(item)
    # From the bottom up, so that the headings still to come keep their lines; then those that are missing.
    lines = sorted((place for place in by_section if isinstance(place, int)), reverse=True)
    missing = sorted((place for place in by_section if isinstance(place, Axis)), key=lambda axis: axis.number or inf)
    filed: list[Filed] = []
    new_headings: list[str] = []
    for group in [by_section[line] for line in lines] + [by_section[axis] for axis in missing]:
        filings = [Filing(item, item.key_point(in_chinese=document.is_chinese)) for item in group]
        section = section_for(document, group[0])
        prepared, target = (
            (document, section) if section else add_heading(document, group[0].axis, {*axis_headings, *new_headings})
        )
        edited, added = file_in_section(prepared, target, filings)
        if added:
            document = edited
            filed += added
            new_headings += [] if section else [target.heading.written]
    return document, filed, new_headings


def _why_left_out(original: LivingDocument, item: Item) -> str:
    if original.entry_for(item):
        return "already_held"
    return "no_register" if item.doubt and not has_register_for(original, item) else "not_read_back"


def _edit(document: LivingDocument, filed: Filed) -> Edit:
    (item, remark, label), lines = filed
    if not document.entry_for(item):
        raise UnreadableError(f"netnew would not find “{item.title}” again at the place where it belongs")
    written = document.text.lines
    line = next(n + 1 for n in range(len(written)) if list(written[n : n + len(lines)]) == lines)
    section = document.section_of(line)
    return Edit(
        item_key=item.key,
        title=item.title,
        url=item.link,
        key_point=item.key_point(in_chinese=document.is_chinese) if remark else None,
        priority=item.priority,
        section=section.heading.written if section else "",
        register=label and bare_number(label),
        line=line,
        text="\n".join(lines),
    )
