"""The sheet's `split` column: what a reviewer says is not part of an item."""

import re
from collections.abc import Iterator

from netnew.core.errors import NetnewError
from netnew.warehouse.queries.explanations import find_by_identifier
from netnew.warehouse.reading import Warehouse

_EVERYTHING = ("all", "全部")
_MERGE_REASON = re.compile(r" \(\w+\)(?=\s|$)")  # the `merged` column has one after each identifier
_PLACE = re.compile(r"[^:]+\.(?:md|markdown|json):\d+", re.IGNORECASE)


def read_split(warehouse: Warehouse, item_key: str, written: str) -> str:
    """The identifiers and entry keys to set free, given `all`, identifiers, or entries as `path:line`."""
    merged = warehouse.column(
        "select identifier from item_identifiers where item_key = $key and merge_reason is not null order by 1",
        key=item_key,
    )
    # What is split is no longer merged, and importing the sheet again must still succeed.
    earlier = warehouse.rows("select item_key, split from corrections where split is not null")
    if written.lower() in _EVERYTHING:
        if not merged and not any(row["item_key"] == item_key for row in earlier):
            raise NetnewError(f"nothing was merged into {item_key}; to split off one entry, give its path:line")
        return " ".join(merged)
    entries = warehouse.column(
        "select entry_key from mentions where item_key = $key and role = 'subject'", key=item_key
    )
    separable = {*merged, *entries, *(key for row in earlier for key in row["split"].split())}
    chosen = []
    for part in _parts(written):
        if not (key := next((key for key in _keys_of(warehouse, part) if key in separable), None)):
            raise NetnewError(
                f"{part} is neither an entry of {item_key} nor merged into it; merged are: {' '.join(merged) or 'none'}"
            )
        chosen.append(key)
    return " ".join(chosen)


def _parts(written: str) -> Iterator[str]:
    """A path may hold spaces; an identifier does not."""
    for piece in re.split(r"[|\n]", written):
        is_places = not _PLACE.sub("", piece).strip()
        parts = _PLACE.findall(piece) if is_places else _MERGE_REASON.sub(" ", piece).split()
        yield from (part.lstrip(" ,;") for part in parts)


def _keys_of(warehouse: Warehouse, part: str) -> list[str]:
    if _PLACE.fullmatch(part):
        query = "select entry_key from mentions where role = 'subject' and path || ':' || line = $place order by 1"
        return warehouse.column(query, place=part.replace("\\", "/"))
    known = find_by_identifier(warehouse, part)
    return [part, known["identifier"]] if known else [part]
