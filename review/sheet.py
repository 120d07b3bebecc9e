"""The reviewers' CSV: the increment, what is needed to judge each row, and empty columns for their decisions."""

import logging
from itertools import count
from pathlib import Path

from netnew.core.cells import to_csv
from netnew.core.errors import UnreadableError
from netnew.core.spreadsheet import read_sheet
from netnew.results.brief import Item
from netnew.results.evidence import Correction
from netnew.warehouse.queries.briefs import fetch_brief
from netnew.warehouse.queries.windows import Window
from netnew.warehouse.reading import Warehouse

_log = logging.getLogger(__name__)
DECISION_COLUMNS = ("decision", "set_axis", "same_as", "split", "comment")
_CONTEXT_COLUMNS = ("key_points", "authors", "notes", "placed_by", "merged", "findings", "reviewed", "axis_choices")
_NOTES_SHOWN = 5


def export_sheet(warehouse: Warehouse, window: Window, file: Path) -> int:
    """Returns the number of rows."""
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
    text = to_csv(columns, [[row.get(column) for column in columns] for row in rows], line_end="\r\n")
    _keep_if_filled_in(file)
    file.write_bytes(text.encode("utf-8-sig"))
    return len(rows)


def _keep_if_filled_in(file: Path) -> None:
    """A sheet that is about to be overwritten may hold decisions that nobody has imported."""
    try:
        rows = read_sheet(file.read_bytes(), ["item_key"]) if file.is_file() else []
    except UnreadableError:
        return
    if any(row.cells.get(column) for row in rows for column in DECISION_COLUMNS):
        kept = next(path for n in count(1) if not (path := file.with_stem(f"{file.stem}.{n}")).exists())
        file.rename(kept)
        _log.warning(f"{file} had decisions filled in, and is kept as {kept}")
