"""Values from the warehouse as JSON and as cells of a CSV file."""

import csv
import io
import json
import math
from collections.abc import Sequence
from dataclasses import is_dataclass
from datetime import date, time
from decimal import Decimal
from typing import Any

from netnew.core.decoding import printable
from netnew.core.spreadsheet import neutralise

Records = Sequence[Sequence[Any]]


def to_csv(columns: Sequence[str], records: Records, *, line_end: str = "\n") -> str:
    output = io.StringIO()
    csv.writer(output, lineterminator=line_end).writerows(
        [value if is_number(value) else neutralise(printable(as_text(value))) for value in record]
        for record in (columns, *records)
    )
    return output.getvalue()


def as_plain(value: Any) -> Any:
    """In the types that JSON has."""
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, dict):
        return {str(key): as_plain(part) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return [as_plain(part) for part in value]
    if isinstance(value, float | Decimal):
        return float(value) if math.isfinite(value) else None
    if isinstance(value, date | time):
        return value.isoformat()
    return as_plain(vars(value)) if is_dataclass(value) else str(value)


def as_text(value: Any) -> str:
    if isinstance(value, bool | list | dict):
        return json.dumps(as_plain(value), ensure_ascii=False)
    return "" if value is None else str(value)


def is_number(value: object) -> bool:
    return isinstance(value, int | float | Decimal) and not isinstance(value, bool)
