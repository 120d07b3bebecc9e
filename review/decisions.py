"""Reads a reviewers' sheet back. Every row is checked before any is applied."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path

from netnew.core.decoding import narrow
from netnew.core.errors import NetnewError, UnreadableError
from netnew.core.locks import locked
from netnew.core.spreadsheet import Row, read_sheet
from netnew.review.corrections import Correction, corrections_file, read_corrections, write_corrections
from netnew.review.sheet import DECISION_COLUMNS
from netnew.review.splits import read_split
from netnew.warehouse.queries.explanations import find_by_identifier, find_item
from netnew.warehouse.queries.windows import resolve_topic
from netnew.warehouse.reading import Warehouse

_SPELLINGS = {
    "keep": ("keep", "保留"),
    "drop": ("drop", "丢弃"),
    "pin": ("pin", "置顶"),
    "verified": ("verified", "已核实", "已验证"),
    "undo": ("undo", "撤销"),
}
_DECISIONS = {spelling: decision for decision, spellings in _SPELLINGS.items() for spelling in spellings}
_STORED_COLUMNS = (*DECISION_COLUMNS, "verified_until")


def import_sheet(warehouse: Warehouse, file: Path, *, dry_run: bool) -> list[str]:
    """Returns a line for each change."""
    try:
        rows = read_sheet(file.read_bytes(), ["item_key"])
    except UnreadableError as error:
        raise NetnewError(f"{file}: {error}. Nothing was applied.") from error
    if rows and not rows[0].cells.keys() & set(DECISION_COLUMNS):
        raise NetnewError(f"{file} has none of the columns {', '.join(DECISION_COLUMNS)}. Nothing was applied.")
    checker = _Checker(warehouse)
    filled = [row for row in rows if row.overflow or any(map(row.cells.get, DECISION_COLUMNS))]
    decisions = list(filter(None, map(checker.decision, filled)))
    if checker.faults:
        raise NetnewError("\n  ".join([f"{file} has bad cells, so nothing was applied:", *checker.faults]))
    return _apply(warehouse, decisions, dry_run=dry_run)


def undo(warehouse: Warehouse, written: str) -> list[str]:
    """Takes back every decision on an item, in all topics."""
    stored = {row["identifier"] for row in read_corrections(corrections_file(warehouse.workspace.config))}
    identifier = written if written in stored else find_item(warehouse, written)
    return _apply(warehouse, [{"identifier": identifier, "topic": "", "decision": "undo"}], dry_run=False)


class _Checker:
    def __init__(self, warehouse: Warehouse) -> None:
        self.warehouse = warehouse
        self.axes = warehouse.rows("select * from topic_axes order by topic, position")
        self.stated: dict[tuple[str, str, str], tuple[str, int]] = {}
        self.joined: dict[str, set[str]] = {}
        self.faults: list[str] = []

    def decision(self, row: Row) -> Correction | None:
        """None if the row does not say which item and topic it is about. Each bad cell adds to `faults`."""
        cells = dict.fromkeys(("topic", "title", *DECISION_COLUMNS), "") | row.cells
        if row.overflow:
            self._blame(row, "past the last", f"{row.overflow[0]!r} has no heading")
            return None
        identifier = item_key = topic = ""
        with self._checking(row, "item_key"):
            identifier, item_key = self._resolve(cells["item_key"])
        with self._checking(row, "topic"):
            topic = resolve_topic(self.warehouse, cells["topic"] or None)
        if not (item_key and topic):
            return None
        readers: dict[str, Callable[[str], str]] = {
            "decision": _decision,
            "set_axis": partial(self._axis, topic),
            "same_as": partial(self._same_as, item_key),
            "split": partial(read_split, self.warehouse, item_key),
        }
        stated = dict.fromkeys(readers, "")
        for column in filter(cells.get, readers):
            with self._checking(row, column):
                value = stated[column] = readers[column](cells[column])
                earlier, number = self.stated.setdefault((item_key, topic, column), (value, row.number))
                if value and earlier and earlier != value:
                    raise NetnewError(f"{value!r} contradicts {earlier!r} for the same item in row {number}")
        return {
            "identifier": identifier,
            "topic": topic,
            **stated,
            "comment": cells["comment"],
            "verified_until": self._last_noted(item_key) if stated["decision"] == "verified" else "",
            "title": cells["title"],
        }

    @contextmanager
    def _checking(self, row: Row, column: str) -> Iterator[None]:
        try:
            yield
        except NetnewError as error:
            self._blame(row, column, str(error))

    def _blame(self, row: Row, column: str, cause: str) -> None:
        self.faults.append(f"row {row.number}, column {column}: {cause}")

    def _resolve(self, written: str) -> tuple[str, str]:
        if known := find_by_identifier(self.warehouse, written):
            return known["identifier"], known["item_key"]
        lost_zero = re.fullmatch(r"\d{4}[.,]\d{1,4}", written)
        hint = "; a spreadsheet drops an id's last zeros unless it starts with arxiv:" if lost_zero else ""
        raise NetnewError(f"{written!r} is no known item{hint}")

    def _axis(self, topic: str, written: str) -> str:
        axes = [axis for axis in self.axes if axis["topic"] == topic]
        for axis in axes:
            if _plain(written) in (axis[column].lower() for column in ("axis", "name_en", "name_zh")):
                return str(axis["axis"])
        raise NetnewError(f"{written!r} is not an axis of {topic}: {', '.join(axis['axis'] for axis in axes)}")

    def _same_as(self, item_key: str, written: str) -> str:
        identifier, other_key = self._resolve(written)
        keys = self.joined.get(item_key, {item_key}) | self.joined.get(other_key, {other_key})
        if len(papers := sorted(key for key in keys if key.startswith("arxiv:"))) > 1:
            raise NetnewError(f"{' and '.join(papers)} are different papers; drop one instead")
        self.joined |= dict.fromkeys(keys, keys)
        return identifier

    def _last_noted(self, item_key: str) -> str:
        """A reviewer vouches for what the notes have said so far, and not for what they say later."""
        [noted_at] = self.warehouse.column("select max(noted_at) from mentions where item_key = $key", key=item_key)
        return str(noted_at.isoformat()) if noted_at else ""


def _decision(written: str) -> str:
    if decision := _DECISIONS.get(_plain(written)):
        return decision
    raise NetnewError(f"{written!r} is not one of: {', '.join(_SPELLINGS)}")


def _plain(cell: str) -> str:
    return narrow(cell).lower().rstrip(".。")


def _apply(warehouse: Warehouse, decisions: list[Correction], *, dry_run: bool) -> list[str]:
    file = corrections_file(warehouse.workspace.config)
    with nullcontext() if dry_run else locked(warehouse.workspace.make_review_lock(), "import"):
        stored = read_corrections(file)
        changes = [change for decision in decisions for change in _merge(warehouse, stored, decision)]
        if changes and not dry_run:
            write_corrections(file, stored)
    return changes


def _merge(warehouse: Warehouse, stored: list[Correction], decision: Correction) -> Iterator[str]:
    """An empty cell leaves an earlier decision as it is, so that two reviewers' sheets add up."""
    identifier = decision["identifier"]
    if decision["decision"] == "undo":
        query = """
            select identifier from item_identifiers
            where item_key in (select item_key from item_identifiers where identifier = $identifier)
        """
        aliases = {identifier, *warehouse.column(query, identifier=identifier)}
        for row in [row for row in stored if row["identifier"] in aliases and decision["topic"] in ("", row["topic"])]:
            stored.remove(row)
            yield f"{row['identifier']}: decisions undone"
        return
    old = next((row for row in stored if (row["identifier"], row["topic"]) == (identifier, decision["topic"])), None)
    new = (old or {}) | {column: value for column, value in decision.items() if value}
    new["split"] = " ".join(dict.fromkeys(f"{(old or {}).get('split', '')} {decision['split']}".split()))
    if old and decision["decision"] == "verified":  # it adds to a keep, a pin or a drop, and replaces none
        new["decision"] = old["decision"] or "verified"
    if changed := [column for column in _STORED_COLUMNS if new.get(column, "") != (old or {}).get(column, "")]:
        if old:
            stored.remove(old)
        stored.append(dict.fromkeys(_STORED_COLUMNS, "") | new)  # last, as the later row wins among merged items
        yield f"{identifier}: " + ", ".join(f"{column} = {new[column]}" for column in changed)
