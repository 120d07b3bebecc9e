"""Rows as an aligned table, CSV or JSON."""

import csv
import io
import json
import math
import unicodedata
from collections.abc import Sequence
from datetime import date, time
from decimal import Decimal
from typing import Any

from netnew.core.decoding import printable
from netnew.core.spreadsheet import neutralise
from netnew.report.document import one_line

Records = Sequence[Sequence[Any]]


def to_table(columns: Sequence[str], records: Records) -> str:
    cells = [[one_line(_as_text(value)) for value in record] for record in (columns, *records)]
    widths = [max(_width(row[n]) for row in cells) for n in range(len(columns))]
    is_numeric = [all(_is_number(record[n]) or record[n] is None for record in records) for n in range(len(columns))]
    cells.insert(1, ["-" * width for width in widths])

    def pad(cell: str, width: int, to_right: bool) -> str:
        space = " " * (width - _width(cell))
        return space + cell if to_right else cell + space

    return "".join("  ".join(map(pad, row, widths, is_numeric)).rstrip() + "\n" for row in cells)


def to_csv(columns: Sequence[str], records: Records, *, line_end: str = "\n") -> str:
    output = io.StringIO()
    csv.writer(output, lineterminator=line_end).writerows(
        [value if _is_number(value) else neutralise(printable(_as_text(value))) for value in record]
        for record in (columns, *records)
    )
    return output.getvalue()


def to_json(value: object) -> str:
    return json.dumps(_plain(value), ensure_ascii=False, indent=1) + "\n"


def as_objects(columns: Sequence[str], records: Records) -> list[dict[str, Any]]:
    """A repeated column name gets a number, so that no value is lost."""
    names = [name if name not in columns[:n] else f"{name}_{columns[:n].count(name)}" for n, name in enumerate(columns)]
    return [dict(zip(names, record, strict=True)) for record in records]


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {str(key): _plain(part) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(part) for part in value]
    if isinstance(value, float | Decimal):
        return float(value) if math.isfinite(value) else None
    if isinstance(value, date | time):
        return value.isoformat()
    return value if value is None or isinstance(value, str | int) else str(value)


def _as_text(value: Any) -> str:
    if isinstance(value, bool | list | dict):
        return json.dumps(_plain(value), ensure_ascii=False)
    return "" if value is None else str(value)


def _is_number(value: object) -> bool:
    return isinstance(value, int | float | Decimal) and not isinstance(value, bool)


def _width(text: str) -> int:
    """In terminal cells: Chinese takes two, and a combining mark none."""
    if text.isascii():
        return len(text)
    return sum(
        0 if unicodedata.category(c) in ("Mn", "Cf") else 2 if unicodedata.east_asian_width(c) in "WF" else 1
        for c in text
    )
