"""The reviewers' CSV: the increment, what is needed to judge each row, and empty columns for their decisions."""

from itertools import count
from pathlib import Path

from netnew.core.errors import UnreadableError
from netnew.core.spreadsheet import read_sheet
from netnew.core.workspace import warn
from netnew.report.brief import BriefLayout
from netnew.report.tables import to_csv
from netnew.warehouse.queries.briefs import by_item, fetch_brief
from netnew.warehouse.queries.windows import Window
from netnew.warehouse.reading import Row, Warehouse

DECISION_COLUMNS = ("decision", "set_axis", "same_as", "split", "comment")
_CONTEXT_COLUMNS = ("key_points", "authors", "notes", "placed_by", "merged", "findings", "reviewed", "axis_choices")
_NOTES_SHOWN = 5


def export_sheet(warehouse: Warehouse, window: Window, file: Path) -> int:
    """Returns the number of rows."""
    brief = fetch_brief(warehouse, window, with_all_evidence=True)
    layout = BriefLayout(brief, "en")
    findings, corrections = (
        by_item(brief.findings),
        by_item(warehouse.rows("select * from corrections order by position")),
    )

    def context(item: Row) -> dict[str, str]:
        key = item["item_key"]
        mentions = sorted(brief.mentions[key], key=lambda row: not row["counts_as_source"])
        parts = (
            (point["quote"] for point in layout.quotes(item)),
            (row["author"] for row in mentions if row["counts_as_source"]),
            (f"{row['path']}:{row['line']}" for row in mentions[:_NOTES_SHOWN]),
            (f"{row['axis']}: {row['reason']}" for row in brief.placements[key]),
            (f"{row['identifier']} ({row['merge_reason']})" for row in brief.identifiers[key] if row["merge_reason"]),
            (f"{row['rule']}: {row['message']}" for row in findings[key]),
            (f"{column}: {row[column]}" for row in corrections[key] for column in DECISION_COLUMNS if row[column]),
            brief.axes,
        )
        return dict(zip(_CONTEXT_COLUMNS, map(" | ".join, parts), strict=True))

    increment = warehouse.column("describe daily_increment")
    # Decisions stand beside the title, so that nobody scrolls to make one.
    leading = increment[: increment.index("rank") + 1]
    columns = [*leading, *DECISION_COLUMNS, *_CONTEXT_COLUMNS, *increment[len(leading) :]]
    rows = [item | context(item) for item in brief.items]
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
        warn(f"{file} had decisions filled in, and is kept as {kept}")
