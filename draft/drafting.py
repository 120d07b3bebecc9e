"""Tonight's edit of a topic's living document: what is due, the diff, and the write."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from datetime import datetime, time
from pathlib import Path

from netnew.core.config import Config
from netnew.core.decoding import decode, narrow
from netnew.core.errors import NetnewError, UnreadableError
from netnew.core.locks import locked
from netnew.core.scan import read_bytes
from netnew.core.workspace import STATE_FOLDER
from netnew.draft.diff import path_for_git, unified_diff
from netnew.draft.editing import edit_document
from netnew.draft.items import Axis, Item
from netnew.draft.writing import replace_if_unchanged
from netnew.extract.fields.dates import find_moment
from netnew.results.draft import PRIORITIES, Draft, LeftOut
from netnew.warehouse.queries import drafts
from netnew.warehouse.queries.explanations import find_item
from netnew.warehouse.queries.markers import team_markers
from netnew.warehouse.queries.windows import Request, Window, resolve_window
from netnew.warehouse.reading import Warehouse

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
    moment = _update_time(at, window, config)
    axes = drafts.fetch_axes(warehouse, window.topic)
    rows, not_due = _choose(warehouse, window, priorities, items)
    due = _items_of(warehouse, rows, axes)
    path = drafts.fetch_document_path(warehouse, window.topic) or f"{config.folders.knowledge}/{window.topic}.md"
    file, markers = config.root / path, team_markers(warehouse.workspace)
    headings = [axis.section for axis in axes.values() if axis.section]
    with _one_writer(config.root) if apply else nullcontext():
        try:
            before = read_bytes(str(file), config) if file.exists() else None
            start = _NEW_DOCUMENT.format(topic=window.topic, at=moment).encode() if before is None else before
            edited = edit_document(start, due, moment, config, markers, headings)
        except UnreadableError as error:
            raise NetnewError(f"{file} cannot be edited: {error}. Nothing was written.") from error
        if apply and edited.edits:
            replace_if_unchanged(file, before, edited.data)
    name, after = path_for_git(file, config.root), edited.data if edited.edits else before or b""
    return Draft(
        topic=window.topic,
        path=path,
        edits=edited.edits,
        left_out=(*edited.left_out, *not_due),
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


def _items_of(warehouse: Warehouse, rows: list[drafts.Unfiled], axes: dict[str, drafts.TopicAxis]) -> list[Item]:
    keys = [row.item_key for row in rows]
    points, identifiers = drafts.fetch_key_points(warehouse, keys), drafts.fetch_identifiers(warehouse, keys)
    names = {name: Axis(axis.name_en, axis.name_zh, axis.number) for name, axis in axes.items()}
    return [
        Item(
            key=row.item_key,
            title=row.title,
            axis=names.get(row.axis, Axis(row.axis, row.axis)),
            priority=row.priority,
            url=row.url,
            other_identifiers=identifiers[row.item_key],
            key_points=points[row.item_key],
            section=row.section,
            section_line=row.section_line,
            doubt=row.doubt,
        )
        for row in rows
    ]


def _update_time(at: str | datetime | None, window: Window, config: Config) -> datetime:
    """Now, unless the window's notes are dated later: a document cannot hold what was written after it."""
    if isinstance(at, datetime):
        return at.astimezone(config.zone) if at.tzinfo else at.replace(tzinfo=config.zone)
    end_of_day = time(23, 59)
    if at is None:
        now = datetime.now(config.zone).replace(microsecond=0)
        return now if now.date() >= window.last_day else datetime.combine(window.last_day, end_of_day, config.zone)
    moment = find_moment(narrow(at).strip(), config.zone, window.last_day)
    if not moment or (":" in at and not moment.has_clock):
        raise NetnewError(f'--at {at!r} is not a date or time; write it as "2031-03-05 22:00"')
    stated = moment.at.astimezone(config.zone)
    return stated if moment.has_clock else datetime.combine(stated.date(), end_of_day, config.zone)


def _one_writer(root: Path) -> AbstractContextManager[None]:
    """The lock is the knowledge base's own, since two warehouses may be built from the same files."""
    folder = root / STATE_FOLDER
    folder.mkdir(exist_ok=True)
    if not (folder / ".gitignore").exists():
        (folder / ".gitignore").write_text("*\n", encoding="utf-8")
    return locked(folder / "draft.lock", "draft")


def _as_utf8(data: bytes) -> bytes:
    return decode(data)[0].encode() if data else b""
