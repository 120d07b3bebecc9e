"""Tonight's edit of a topic's living document: what is due, the diff, and the write."""

import logging
from collections.abc import Sequence
from contextlib import nullcontext
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from netnew.core.decoding import decode, narrow
from netnew.core.errors import NetnewError, UnreadableError
from netnew.core.scan import read_bytes
from netnew.core.tex import without_tex
from netnew.draft.diff import path_for_git, unified_diff
from netnew.draft.document import LivingDocument
from netnew.draft.editing import edit_document
from netnew.draft.items import Axis, Item
from netnew.draft.registers import is_in_register
from netnew.draft.text import Text
from netnew.draft.writing import one_writer, replace_if_unchanged
from netnew.extract.fields.dates import find_moment
from netnew.extract.markers import Markers
from netnew.results.draft import PRIORITIES, Draft, LeftOut
from netnew.warehouse.queries import drafts
from netnew.warehouse.queries.explanations import find_item
from netnew.warehouse.queries.markers import team_markers
from netnew.warehouse.queries.windows import Request, Window, resolve_window
from netnew.warehouse.reading import Warehouse

_log = logging.getLogger(__name__)

_NEW_DOCUMENT = "# {topic}\n\n> Version: v0 · Updated: {at:%Y-%m-%d %H:%M}\n"  # the edit makes it v1


def draft_edit(
    warehouse: Warehouse,
    request: Request,
    *,
    priorities: Sequence[str] = (),
    items: Sequence[str] = (),
    at: str | datetime | None = None,
    apply: bool = False,
) -> Draft:
    """`items` are keys, ids, links or parts of titles. Each may be any item of the backlog, however old."""
    config, window = warehouse.workspace.config, resolve_window(warehouse, request)
    axes = drafts.fetch_axes(warehouse, window.topic)
    rows, not_due = _choose(warehouse, window, priorities, items)
    due = _items_of(warehouse, rows, axes)
    last_note = drafts.fetch_last_note_time(warehouse, [item.key for item in due], window)
    moment = _update_time(at, last_note, window, config.zone)
    path = drafts.fetch_document_path(warehouse, window.topic) or f"{config.folders.knowledge}/{window.topic}.md"
    file, markers = config.root / path, team_markers(warehouse.workspace)
    headings = [axis.section for axis in axes.values() if axis.section]
    with one_writer(config.root) if apply else nullcontext():
        try:
            before = read_bytes(str(file), config) if file.exists() else None
            start = _NEW_DOCUMENT.format(topic=window.topic, at=moment).encode() if before is None else before
            edited = edit_document(start, due, moment, config, markers, headings)
            settled = _still_in_registers(warehouse, window.topic, start, markers)
        except UnreadableError as error:
            raise NetnewError(f"{file} cannot be edited: {error}. Nothing was written.") from error
        if apply and edited.edits:
            replace_if_unchanged(file, before, edited.data)
    name, after = path_for_git(file, config.root), edited.data if edited.edits else before or b""
    return Draft(
        topic=window.topic,
        path=path,
        edits=edited.edits,
        left_out=(*edited.left_out, *{each.item_key: each for each in (*not_due, *settled)}.values()),
        new_headings=edited.new_headings,
        version=edited.version,
        updated_at=edited.updated_at,
        diff=unified_diff(name, before, after),
        diff_text=unified_diff(name, before and _as_utf8(before), _as_utf8(after)).decode(errors="replace"),
        is_applied=apply and bool(edited.edits),
    )


def _choose(
    warehouse: Warehouse, window: Window, priorities: Sequence[str], named: Sequence[str]
) -> tuple[list[drafts.Unfiled], list[LeftOut]]:
    """The rows to file, and the named items that are not there to be filed."""
    if unknown := [priority for priority in priorities if priority not in PRIORITIES]:
        raise NetnewError(f"unknown priority {unknown[0]!r}; the priorities are: {', '.join(PRIORITIES)}")
    keys = {find_item(warehouse, written): written for written in named}
    rows = [
        row for row in drafts.fetch_unfiled(warehouse, window) if (row.item_key in keys if keys else row.due_because)
    ]
    missing = keys.keys() - {row.item_key for row in rows}
    return (
        [row for row in rows if row.priority in (priorities or PRIORITIES)],
        [LeftOut(key, keys[key], "not_in_backlog") for key in sorted(missing)],
    )


def _still_in_registers(warehouse: Warehouse, topic: str, data: bytes, markers: Markers) -> list[LeftOut]:
    """A draft deletes no line, so a verified item waits until a person takes it out of its register."""
    verified = drafts.fetch_verified(warehouse, topic)
    if not verified:
        return []
    document = LivingDocument(Text.of(data), warehouse.workspace.config, markers)
    return [LeftOut(row.item_key, row.title, "in_register") for row in verified if is_in_register(document, row.line)]


def _items_of(warehouse: Warehouse, rows: list[drafts.Unfiled], axes: dict[str, drafts.TopicAxis]) -> list[Item]:
    keys = [row.item_key for row in rows]
    points, identifiers = drafts.fetch_key_points(warehouse, keys), drafts.fetch_identifiers(warehouse, keys)
    names = {name: Axis(axis.name_en, axis.name_zh, axis.number) for name, axis in axes.items()}
    return [
        Item(
            key=row.item_key,
            title=without_tex(row.title) if row.url else row.title,  # with no link, only its title finds it again
            axis=names.get(row.axis, Axis(row.axis, row.axis)),
            priority=row.priority,
            url=row.url,
            other_identifiers=identifiers[row.item_key],
            key_points=tuple(map(without_tex, points[row.item_key])),
            section=row.section,
            section_line=row.section_line,
            doubt=row.doubt,
            objection=row.objection,
        )
        for row in rows
    ]


def _update_time(at: str | datetime | None, last_note: datetime | None, window: Window, zone: ZoneInfo) -> datetime:
    """A document that states a time before its items' notes seems to have had them first, so they are not new."""
    earliest = _up_to_a_minute(last_note).astimezone(zone) if last_note else None
    if at is None:
        now = datetime.now(zone).replace(microsecond=0)
        return max(now, earliest or now)
    moment = at if isinstance(at, datetime) else _read_time(at, window, zone)
    moment = moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)
    if last_note and moment < last_note:
        _log.warning(f"--at is earlier than a note of {earliest:%Y-%m-%d %H:%M}; its item may no longer count as new")
    return moment


def _read_time(written: str, window: Window, zone: ZoneInfo) -> datetime:
    """A date alone stands for the end of that day."""
    moment = find_moment(narrow(written).strip(), zone, window.last_day)
    if not moment or (":" in written and not moment.has_clock):
        raise NetnewError(f'--at {written!r} is not a date or time; write it as "2031-03-05 22:00"')
    return moment.at if moment.has_clock else moment.at.replace(hour=23, minute=59)


def _up_to_a_minute(moment: datetime) -> datetime:
    """Few documents state seconds."""
    return (moment + timedelta(minutes=1, microseconds=-1)).replace(second=0, microsecond=0)


def _as_utf8(data: bytes) -> bytes:
    return decode(data)[0].encode() if data else b""
