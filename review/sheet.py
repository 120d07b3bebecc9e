"""The reviewers' CSV: the increment and its near misses, what is needed to judge them, and columns for decisions."""

import logging
import shutil
from itertools import count
from pathlib import Path

from netnew.core.cells import to_csv
from netnew.core.errors import NetnewError, UnreadableError
from netnew.core.spreadsheet import read_sheet
from netnew.core.workspace import Workspace
from netnew.results.brief import Item
from netnew.results.evidence import Correction
from netnew.warehouse.queries.briefs import fetch_brief
from netnew.warehouse.queries.windows import Window
from netnew.warehouse.reading import Row, Warehouse, any_of

_log = logging.getLogger(__name__)
DECISION_COLUMNS = ("decision", "set_axis", "same_as", "split", "comment")
_CONTEXT_COLUMNS = ("key_points", "authors", "notes", "placed_by", "merged", "findings", "reviewed", "axis_choices")
_NOTES_SHOWN = 5


def export_sheet(warehouse: Warehouse, window: Window, file: Path, *, near_misses: bool) -> int:
    """Returns the number of rows."""
    if _is_read_by_netnew(file, warehouse.workspace):
        raise NetnewError(f"{file} is one of the knowledge base's own files; write the sheet to another, as review.csv")
    brief = fetch_brief(warehouse, window, complete=True)
    corrections = warehouse.fetch_by("item_key", Correction, "corrections order by position")

    def context(item: Item) -> dict[str, str]:
        mentions = sorted(item.mentions, key=lambda mention: not mention.counts_as_source)
        decided = [(column, getattr(row, column)) for row in corrections[item.item_key] for column in DECISION_COLUMNS]
        parts = (
            (point.quote for point in item.quotes("en")),
            (str(mention.author) for mention in mentions if mention.counts_as_source),
            (f"{mention.path}:{mention.line}" for mention in mentions[:_NOTES_SHOWN]),
            (f"{placement.axis}: {placement.reason}" for placement in item.placements),
            (f"{row.identifier} ({row.merge_reason})" for row in item.identifiers if row.merge_reason),
            (f"{finding.rule}: {finding.message}" for finding in brief.findings if finding.item_key == item.item_key),
            (f"{column}: {value}" for column, value in decided if value),
            brief.topics[item.topic].axes,
        )
        return dict(zip(_CONTEXT_COLUMNS, map(" | ".join, parts), strict=True))

    increment = warehouse.column("describe daily_increment")
    # Decisions stand beside the title, so that nobody scrolls to make one.
    leading = increment[: increment.index("rank") + 1]
    columns = [*leading, *DECISION_COLUMNS, *_CONTEXT_COLUMNS, *increment[len(leading) :]]
    rows = [vars(item) | context(item) for item in brief.items]
    misses = _near_misses(warehouse, window, [item.item_key for item in brief.items])
    if near_misses:
        rows += [miss | {"axis_choices": " | ".join(brief.topics[miss["topic"]].axes)} for miss in misses]
    elif misses:
        _log.info(f"near misses left out: {len(misses)}; --near-misses adds them to the sheet")
    text = to_csv(columns, [[row.get(column) for column in columns] for row in rows], line_end="\r\n")
    _keep_if_worked_on(file, columns)
    file.write_bytes(text.encode("utf-8-sig"))
    return len(rows)


def _near_misses(warehouse: Warehouse, window: Window, listed: list[str]) -> list[Row]:
    """Each item once, the nearest first, under the sheet's column names."""
    return warehouse.rows(f"""
        with places as (
            select item_key, list(path || ':' || line order by noted_at, path, line) as notes
            from mentions where role = 'subject' group by item_key
        )
        select
            day, topic, item_key, near_misses.title, 'near_miss' as status, reason as placed_by, kind, url,
            array_to_string(notes[:{_NOTES_SHOWN}], ' | ') as notes
        from near_misses join items using (item_key) join places using (item_key)
        where {window.in_topic} and day between date '{window.since.date()}' and date '{window.last_day}'
            and (item_key in {any_of(listed)}) is not true
        qualify row_number() over (partition by item_key order by score desc, day, topic) = 1
        order by score desc, item_key
    """)


def _is_read_by_netnew(file: Path, workspace: Workspace) -> bool:
    folder = file.parent.resolve()
    return file.is_file() and any(folder / file.name == workspace.config.root / each.path for each in workspace.scan())


def _keep_if_worked_on(file: Path, columns: list[str]) -> None:
    """A sheet that is about to be overwritten may hold decisions that nobody has imported."""
    if file.is_file() and not _is_untouched(file, columns):
        kept = next(path for n in count(1) if not (path := file.with_stem(f"{file.stem}.{n}")).exists())
        shutil.copy2(file, kept)
        _log.warning(f"{file} may hold reviewers' work, and is kept as {kept}")


def _is_untouched(file: Path, columns: list[str]) -> bool:
    """Whether it is a sheet with nothing in it but what an export writes."""
    try:
        rows = read_sheet(file.read_bytes(), ["item_key"])
    except UnreadableError:
        return False
    filled = {column for row in rows for column, cell in row.cells.items() if cell}
    return filled <= set(columns) - set(DECISION_COLUMNS) and not any(row.overflow for row in rows)
