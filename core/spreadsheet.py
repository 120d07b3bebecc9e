"""CSV as spreadsheets save it: any encoding and separator, titles above the header, empty rows."""

import csv
import io
import re
from collections.abc import Collection
from typing import NamedTuple

from netnew.core.decoding import decode, narrow, unfenced
from netnew.core.errors import UnreadableError

_SEPARATORS = ",;\t|，"
_HEADER_WITHIN_ROWS = 30
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "＝", "＋", "－", "＠")


class Row(NamedTuple):
    number: int  # as a spreadsheet counts them
    cells: dict[str, str]
    overflow: list[str]  # filled cells past the header's last column


def read_sheet(data: bytes, required: Collection[str]) -> list[Row]:
    """The filled rows under the first row that names all of `required`."""
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise UnreadableError("it is a workbook, not CSV; save it as CSV")
    text, problem = decode(data)
    if problem:
        raise UnreadableError(problem)
    text = unfenced(text)
    if not text.strip():
        return []
    for separator in _SEPARATORS:
        for position, cells in enumerate(_records(text, separator, strict=False, most=_HEADER_WITHIN_ROWS)):
            header = [re.sub(r"[\s-]+", "_", narrow(cell).strip().lower()) for cell in cells]
            if set(required) <= set(header):
                return _rows(header, _records(text, separator, strict=True), position)
    raise UnreadableError(f"no header row names the column(s) {', '.join(required)}")


def neutralise(cell: str) -> str:
    """Keeps a spreadsheet from running text as a formula."""
    return f"'{cell}" if cell.lstrip(" ").startswith(_FORMULA_STARTS) else cell


def _restore(cell: str) -> str:
    cell = cell.strip()
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(_FORMULA_STARTS) else cell


def _records(text: str, separator: str, *, strict: bool, most: int | None = None) -> list[list[str]]:
    records: list[list[str]] = []
    try:
        for record in csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True):
            if strict and record and text.count('"') % 2 and record[-1].endswith("\n"):
                raise csv.Error("a quote is never closed")
            records.append(record)
            if len(records) == most:
                break
    except csv.Error as error:
        if strict:
            raise UnreadableError(f"row {len(records) + 1}: {error}") from error
    return records


def _rows(header: list[str], records: list[list[str]], header_position: int) -> list[Row]:
    if repeated := sorted({name for name in header if name and header.count(name) > 1}):
        raise UnreadableError(f"the header has the column {repeated[0]} twice")
    rows = []
    for number, record in enumerate(records[header_position + 1 :], header_position + 2):
        cells = [_restore(cell) for cell in record]
        if any(cells) and record != records[header_position]:
            named = dict.fromkeys(header, "") | dict(zip(header, cells, strict=False))
            rows.append(Row(number, named, [cell for cell in cells[len(header) :] if cell]))
    return rows
