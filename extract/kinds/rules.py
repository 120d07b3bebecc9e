"""The team's rules in `netnew-rules/`: one CSV a table, checked cell by cell."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import PurePosixPath
from typing import NamedTuple

from netnew.core.config import Config
from netnew.core.decoding import narrow
from netnew.core.errors import UnreadableError
from netnew.core.scan import PACKAGE, Source, cause_of, digest_of, digest_of_failure, read_bytes
from netnew.core.spreadsheet import Row, read_sheet
from netnew.extract.fields.dates import find_moment


class RuleTable(NamedTuple):
    required: tuple[str, ...]
    optional: tuple[str, ...] = ()

    @property
    def columns(self) -> tuple[str, ...]:
        return self.required + self.optional


RULE_TABLES = {
    "axes": RuleTable(("topic", "axis"), ("number", "name_en", "name_zh")),
    "terms": RuleTable(("topic", "term"), ("axis", "kind", "weight")),
    "markers": RuleTable(("marker", "meaning")),
    "words": RuleTable(("word", "role"), ("means",)),
    "publishers": RuleTable(("alias", "role"), ("publisher",)),
    "credibility_tiers": RuleTable(("evidence", "min_sources", "min_publishers", "credibility")),
    "finding_rules": RuleTable(("rule",), ("severity", "due_days", "next_step_en", "next_step_zh")),
    "voices": RuleTable(("author", "voice")),
    "waivers": RuleTable(("finding_key",), ("reason",)),
    "corrections": RuleTable(
        ("identifier",), ("topic", "decision", "set_axis", "same_as", "split", "comment", "title", "verified_until")
    ),
}
_NUMBERS = {"number", "weight", "min_sources", "min_publishers", "due_days"}
_NUMBER = re.compile(r"(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d{1,2})?", re.IGNORECASE | re.ASCII)
# A team may use any value that the seed of the same name uses in these columns.
_CLOSED_COLUMNS = {"kind", "meaning", "role", "evidence", "credibility", "rule", "severity"}
_SWITCHED_OFF_BY = {"kind", "meaning", "role"}


@dataclass
class Rules:
    rows: dict[str, list[dict[str, str | None]]] = field(default_factory=lambda: {name: [] for name in RULE_TABLES})
    problems: list[tuple[str, int | None, str]] = field(default_factory=list)  # path, row, cause
    digests: dict[str, str] = field(default_factory=dict)

    def markers(self) -> list[tuple[str, str]]:
        """The seed's markers, with the team's in place of those that it names."""
        team = [(str(row["marker"]).lower(), str(row["meaning"])) for row in self.rows["markers"]]
        named = {marker for marker, _ in team}
        return [(row["marker"], row["meaning"]) for row in read_seed("markers") if row["marker"] not in named] + team


def read_rules(sources: list[Source], config: Config) -> Rules:
    rules = Rules()
    for source in sources:
        try:
            data = read_bytes(source.location, config)
            rules.digests[source.path] = digest_of(data)
            _read_table(rules, source.path, data)
        except (OSError, UnreadableError) as error:
            rules.digests.setdefault(source.path, digest_of_failure(error))
            rules.problems.append((source.path, None, cause_of(error)))
    return rules


def _read_table(rules: Rules, path: str, data: bytes) -> None:
    name = PurePosixPath(path).stem.lower().replace("-", "_")
    if name not in RULE_TABLES:
        raise UnreadableError(f"no rules go by that name; use one of: {', '.join(RULE_TABLES)}")
    table = RULE_TABLES[name]
    choices = _choices(name)
    for row in read_sheet(data, table.required):
        cells = {column: _cell(column, row.cells.get(column, ""), column in choices) for column in table.columns}
        if fault := next(_faults(row, cells, table, choices), None):
            rules.problems.append((path, row.number, f"row {row.number}: {fault}"))
        else:
            rules.rows[name].append(cells)


def _cell(column: str, written: str, is_choice: bool) -> str | None:
    if column in _NUMBERS:
        return narrow(written).replace(",", ".") or None
    if is_choice:
        return narrow(written).lower().rstrip(".。").replace(" ", "_") or None
    if column == "verified_until" and not _is_time(written) and (moment := find_moment(written, UTC)):
        at = moment.at.replace(tzinfo=None) if moment.at.tzinfo is UTC else moment.at  # as a spreadsheet rewrote it
        return (at if moment.has_clock else at.date()).isoformat()
    if column in ("topic", "axis"):
        return narrow(written).rstrip(".。") or None
    return (written if column in ("comment", "reason", "title") else narrow(written)) or None


def _faults(row: Row, cells: dict[str, str | None], table: RuleTable, choices: dict[str, set[str]]) -> Iterator[str]:
    if row.overflow:
        yield f"{row.overflow[0]!r} is past the last column; put quotes around a cell that holds the separator"
    for column, value in cells.items():
        if value is None:
            if column in table.required:
                yield f"{column} is empty"
        elif column in _NUMBERS and not (_NUMBER.fullmatch(value) and float(value) < 1e5):
            yield f"{column} is {value!r}, not a number from 0 to 99999"
        elif column == "verified_until" and not _is_time(value):
            yield f"{column} is {value!r}, not a date or time such as 2031-03-05 or 2031-03-05T18:40+08:00"
        elif column in choices and value not in choices[column]:
            yield f"{column} is {value!r}, not one of: {', '.join(sorted(choices[column]))}"


def _is_time(value: str) -> bool:
    try:
        return "-" in value and bool(datetime.fromisoformat(value))
    except ValueError:
        return False


def _choices(name: str) -> dict[str, set[str]]:
    if name == "corrections":
        return {"decision": {"keep", "drop", "verified", "pin"}}
    seed = read_seed(name)
    return {
        column: {row[column] for row in seed} | ({"off"} if column in _SWITCHED_OFF_BY else set())
        for column in RULE_TABLES[name].columns
        if column in _CLOSED_COLUMNS
    }


def read_seed(name: str) -> list[dict[str, str]]:
    file = PACKAGE / "seeds" / f"{name}.csv"
    return list(csv.DictReader(file.read_text("utf-8").splitlines())) if file.exists() else []
