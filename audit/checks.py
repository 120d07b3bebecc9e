"""Checks a written brief against itself and the warehouse. Where a claim's subject is unclear, it says nothing."""

import re
from collections.abc import Iterator
from datetime import datetime
from functools import cache
from pathlib import Path

from netnew.audit.written_brief import Line, miscounts, read_lines, source_claims, stated_time
from netnew.core.decoding import decode, narrow
from netnew.core.errors import NetnewError, UnreadableError
from netnew.core.scan import read_bytes
from netnew.core.text import shorten
from netnew.extract.kinds.rules import read_rules
from netnew.extract.markers import Markers
from netnew.results.audit import Fault
from netnew.warehouse.queries.windows import Request, Window, resolve_window
from netnew.warehouse.reading import Row, Warehouse

_FILE = re.compile(r"(?<![\w./-])[\w./-]{1,300}\.(?:md|json)\b", re.ASCII)
_CLAUSE_END = re.compile(r"[;；。]|(?<=[a-z)])\. ")
_TOGETHER_WITH = re.compile(r"形成|\btogether\b|\bcombined\b")
_OPEN_BRACKET = re.compile(r"[^()（）]{0,24}[(（][^()（）]*")
_TITLE_WORD = re.compile(r"[a-z0-9]{3,}|[一-鿿]{2}")
_SHORTEST_TITLE = 12


def audit_brief(warehouse: Warehouse, file: Path, request: Request) -> list[Fault]:
    workspace = warehouse.workspace
    try:
        lines = read_lines(narrow(decode(read_bytes(str(file), workspace.config))[0]))
    except UnreadableError as error:
        raise NetnewError(f"{file}: {error}") from error
    markers = Markers(
        read_rules([source for source in workspace.scan() if source.kind == "rules"], workspace.config).markers()
    )
    stated = stated_time(lines, workspace.config.zone, markers)
    stated_day = stated.at.astimezone(workspace.config.zone).date().isoformat() if stated else None
    window = resolve_window(warehouse, request._replace(date=request.date or stated_day))
    written_at = stated.at if stated and stated.has_clock and stated.at >= window.since else None

    auditor = _Auditor(warehouse, window, written_at, lines, markers)
    reports = [
        Fault("count_mismatch", n, f"says “{wording}”, but lists {listed}") for n, wording, listed in miscounts(lines)
    ]
    for check in (
        auditor.future_sources,
        auditor.overcounted_sources,
        auditor.not_new,
        auditor.unknown_items,
        auditor.missed_items,
    ):
        first_of_each: dict[str, Fault] = {}
        for report in check():
            first_of_each.setdefault(report.message, report)
        reports += first_of_each.values()
    return sorted(reports, key=lambda report: (report.line, report.rule))


class _Auditor:
    def __init__(
        self, warehouse: Warehouse, window: Window, written_at: datetime | None, lines: list[Line], markers: Markers
    ) -> None:
        self.warehouse, self.window, self.lines, self.markers = warehouse, window, lines, markers
        self.written_at = written_at
        cited = sorted({pointer.identifier for line in lines for pointer in line.pointers})
        rows = warehouse.rows(
            "select identifier, item_key from item_identifiers where identifier in (select unnest($cited::text[]))",
            cited=cited,
        )
        self.keys = {row["identifier"]: row["item_key"] for row in rows}
        self.increment = warehouse.rows(
            f"select * from increment({window.arguments}) where topic = $topic order by rank", topic=window.topic
        )
        self.items = {row["item_key"]: row for row in self._items_as_of_the_day()} | {
            row["item_key"]: row for row in self.increment
        }

    def future_sources(self) -> Iterator[Fault]:
        notes: dict[str, list[Row]] = {}
        for note in self.warehouse.rows(
            "select path, noted_at from notes"
            " where time_basis not in ('git', 'file') and kind not in ('living_doc', 'queue')"
        ):
            notes.setdefault(note["path"].rpartition("/")[2], []).append(note)
        for line in self.lines:
            for cited in _FILE.findall(line.text):
                meant = [
                    n
                    for n in notes.get(cited.rpartition("/")[2], [])
                    if n["path"].endswith(cited) or cited.endswith(n["path"])
                ]
                is_later = len(meant) == 1 and (
                    meant[0]["noted_at"] > self.written_at
                    if self.written_at
                    else meant[0]["noted_at"] >= self.window.until
                )
                if is_later:
                    when = f"{self.written_at:%Y-%m-%d %H:%M}" if self.written_at else self.window.last_day
                    yield Fault(
                        "future_source",
                        line.number,
                        f"cites {meant[0]['path']} of {meant[0]['noted_at']:%Y-%m-%d %H:%M},"
                        f" later than the brief ({when})",
                    )

    def overcounted_sources(self) -> Iterator[Fault]:
        for line in self.lines:
            for claim, claimed in source_claims(line):
                item = self._subject_of(line, claim.start())
                if item and claimed > item["n_sources"]:
                    yield Fault(
                        "overcounted_sources",
                        line.number,
                        f"gives {_name(item)} {claimed} sources; it has {item['n_sources']}",
                    )

    def not_new(self) -> Iterator[Fault]:
        for line in self.lines:
            for position, pointer in enumerate(line.pointers):
                item = self.items.get(self.keys.get(pointer.identifier, ""))
                if item and item["status"] != "net_new" and self._calls_new(line, position):
                    why = (
                        "the living document held it"
                        if item["status"] == "anchored"
                        else f"it was first seen on {item['first_seen_at']:%Y-%m-%d}"
                    )
                    yield Fault("not_new", line.number, f"calls {_name(item)} new, but {why}")

    def unknown_items(self) -> Iterator[Fault]:
        for line in self.lines:
            for pointer in line.pointers:
                if pointer.is_citable and pointer.identifier not in self.keys:
                    yield Fault(
                        "unknown_item", line.number, f"{pointer.identifier} is in no file of the knowledge base"
                    )

    def missed_items(self) -> Iterator[Fault]:
        texts = [line.text.lower() for line in self.lines]
        for item in self.increment:
            is_due = item["status"] == "net_new" and item["fit"] == "core" and not item["item_key"].startswith("name:")
            if (
                not is_due
                or item["item_key"] in self.keys.values()
                or (self.written_at and item["first_seen_at"] > self.written_at)
            ):
                continue
            title = item["title"].lower()
            name = re.split("[:：]", title)[0] if re.match(r"\S{4,}[:：]", title) else title
            words = set(_TITLE_WORD.findall(title)) or {title}
            number = item["item_key"].partition(":")[2].lower()
            if not any(
                name in text or number in text or sum(word in text for word in words) >= 0.75 * len(words)
                for text in texts
            ):
                yield Fault("missed_item", 1, f"leaves out {_name(item)}, which is net new on {item['axis']}")

    def _items_as_of_the_day(self) -> list[Row]:
        """The cited items that the day's notes may not mention."""
        return self.warehouse.rows(
            """
            select item_key, title, first_seen_at, coalesce(states.n_sources, 1) as n_sources, case
                when item_key in (
                    select item_key from intermediate.int_holdings
                    where topic = $topic and valid_from < $since and $since <= valid_to
                ) then 'anchored'
                when first_seen_at < $since then 'carried'
                else 'net_new'
            end as status
            from items
            left join (
                from intermediate.int_item_states where valid_from < $until and $until <= valid_to
            ) as states using (item_key)
            where item_key in (select unnest($keys::text[]))
            """,
            topic=self.window.topic,
            since=self.window.since,
            until=self.window.until,
            keys=sorted(set(self.keys.values())),
        )

    def _named_in(self, line: Line) -> list[tuple[int, str]]:
        """Where each naming of an item ends, and the item's key, or the identifier if it matches none."""
        named = [(pointer.end, self.keys.get(pointer.identifier, pointer.identifier)) for pointer in line.pointers]
        text = line.text.lower()
        for item in self.increment:
            named += [(match.end(), item["item_key"]) for match in _name_pattern(item["title"].lower()).finditer(text)]
        return sorted(named)

    def _subject_of(self, line: Line, position: int) -> Row | None:
        """The item whose brackets hold the claim; else the only one in its clause, its line, or the line above."""
        clause_start = max((end.end() for end in _CLAUSE_END.finditer(line.text, 0, position)), default=0)
        if _TOGETHER_WITH.search(line.text, clause_start, position):
            return None
        named = self._named_in(line)
        before = [(end, key) for end, key in named if clause_start <= end <= position]
        if before and _OPEN_BRACKET.fullmatch(line.text, before[-1][0], position):
            return self.items.get(before[-1][1])
        keys = {key for _, key in before or named}
        names_its_own_subject = line.is_item and len(line.text) > 100
        if not keys and line.parents and not names_its_own_subject and " + " not in line.parents[0].text:
            keys = {key for _, key in self._named_in(line.parents[0])}
        return self.items.get(keys.pop()) if len(keys) == 1 else None

    def _calls_new(self, line: Line, position: int) -> bool:
        pointer = line.pointers[position]
        start = max((end.end() for end in _CLAUSE_END.finditer(line.text, 0, pointer.start)), default=0)
        end = line.pointers[position + 1].start if position + 1 < len(line.pointers) else len(line.text)
        title = self.items[self.keys[pointer.identifier]]["title"]
        if self.markers.occurs("says_old", line.text[start:end] if len(line.pointers) > 1 else line.text):
            return False
        remark = _CLAUSE_END.split(line.text[pointer.end : end])[0][:100]
        opening = line.text[start : line.pointers[0].start] if line.pointers[0].start - start < 80 else ""
        if self.markers.occurs("says_new", f"{opening} {remark}".replace(title, "")):
            return True
        return position == 0 and pointer.start < 160 and self._stands_under_new(line)

    def _stands_under_new(self, line: Line) -> bool:
        """Under "New today", each list item or subheading is a claim about the item that it opens with."""
        if not (line.is_item or line.text.startswith("#")) or not line.parents or line.parents[0].is_item:
            return False
        for heading in line.parents[:2]:
            if (
                heading.pointers
                or heading.depth == 1
                or len(heading.text) > 60
                or self.markers.occurs("says_old", heading.text)
            ):
                return False
            if self.markers.occurs("says_new", heading.text):
                return True
        return False


@cache
def _name_pattern(title: str) -> re.Pattern[str]:
    """The whole title, or the coined name that it opens with."""
    short = re.match(r"([a-z0-9-]{5,})[:：]", title)
    names = [title] * (len(title) >= _SHORTEST_TITLE) + ([short[1]] if short else [])
    return re.compile(rf"(?<![a-z])(?:{'|'.join(map(re.escape, names)) or '(?!)'})(?![a-z])")


def _name(item: Row) -> str:
    title = shorten(item["title"], 48)
    return title if item["item_key"].startswith("name:") else f"{item['item_key']} ({title})"
