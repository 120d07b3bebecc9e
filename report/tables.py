"""Rows as an aligned table, CSV or JSON."""

import json
from collections.abc import Sequence

from netnew.core.cells import Records, as_plain, as_text, is_number, to_csv
from netnew.core.text import one_line
from netnew.results.table import Table


def render_table(table: Table, form: str) -> str:
    if form == "json":
        return to_json(table.as_objects())
    return (to_csv if form == "csv" else to_table)(table.columns, table.rows)


def to_table(columns: Sequence[str], records: Records) -> str:
    """rich measures the cells. Its `Table` takes a millisecond a row, which is too slow for a query's result."""
    from rich.cells import cell_len

    cells = [[one_line(as_text(value)) for value in record] for record in (columns, *records)]
    widths = [max(cell_len(row[n]) for row in cells) for n in range(len(columns))]
    is_numeric = [all(is_number(record[n]) or record[n] is None for record in records) for n in range(len(columns))]
    cells.insert(1, ["-" * width for width in widths])

    def pad(cell: str, width: int, to_right: bool) -> str:
        space = " " * (width - cell_len(cell))
        return space + cell if to_right else cell + space

    return "".join("  ".join(map(pad, row, widths, is_numeric)).rstrip() + "\n" for row in cells)


def to_json(value: object) -> str:
    return json.dumps(as_plain(value), ensure_ascii=False, indent=1) + "\n"
