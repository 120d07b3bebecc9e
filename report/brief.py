"""The brief's sections, in order. Each fact is said once; later sections refer to items by their number."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import groupby

from netnew.core.text import shorten
from netnew.report.document import Block, Code, Inline, Link, Strong
from netnew.report.findings import DOUBTS, GAPS, finding_blocks, older_findings
from netnew.report.wording import Wording
from netnew.results.brief import Brief, Item
from netnew.results.evidence import KeyPoint, Mention

_UNCOUNTED_MENTIONS = 12
_FILES_NAMED_PER_AUTHOR = 8
_SCHEME_NAMES = {"arxiv": "arXiv", "doi": "DOI", "cve": "CVE", "ietf": "IETF"}


class BriefLayout:
    def __init__(self, brief: Brief, language: str) -> None:
        self.brief = brief
        self.topic = next(iter(brief.topics.values()))
        self.say = Wording(language)
        self.listed = [item for item in brief.items if item.is_changed]

    def blocks(self) -> list[Block]:
        return [*self.opening(), *self._items(), *self.closing()]

    def opening(self) -> list[Block]:
        return [Block("h1", [self.title()]), Block("paragraph", [self._summary()])]

    def closing(self) -> list[Block]:
        brief, say = self.brief, self.say
        housekeeping = [
            *finding_blocks(brief, say, lambda rule: rule not in DOUBTS + GAPS),
            *older_findings(brief, say),
        ]
        gaps = list(finding_blocks(brief, say, GAPS.__contains__))
        doubts = self._section("doubts", finding_blocks(brief, say, DOUBTS.__contains__))
        if not self.listed:  # a quiet day says so in a few lines
            files = say("file_count", n=len(brief.files)) if brief.files else say("no_files")
            return [
                Block("paragraph", [files]),
                *doubts,
                *self._section("housekeeping", housekeeping),
                *self._section("gaps", gaps),
            ]
        if brief.n_unplaced:
            gaps.append(Block("item", [say("unplaced", n=brief.n_unplaced)]))
        return [
            *doubts,
            *self._section("citable", self._citable()),
            *self._section("living", self._living_document()),
            *self._section("edits", self._edits()),
            *self._section("housekeeping", housekeeping),
            *self._section("files", self._files()),
            *self._section("gaps", gaps),
        ]

    def title(self) -> str:
        brief = self.brief
        if brief.is_since_last:
            span = f"{brief.last_day} · {self.say('arrivals')}"
        elif brief.is_whole_days:
            span = " → ".join(dict.fromkeys([str(brief.since.date()), str(brief.last_day)]))
        else:
            span = f"{_minute(brief.since)} → {_minute(brief.until)}"
        return self.say("title", topic=brief.topic, window=span)

    def axis_name(self, axis: str) -> str:
        return str(getattr(self.topic.axes[axis], f"name_{self.say.language}"))

    def standing(self, item: Item) -> str:
        """Sources, tier and evidence, in words."""
        say = self.say
        authors = [str(row.author) for row in item.mentions if row.counts_as_source]
        facts = [say.sources(item.n_sources) + (f" ({', '.join(authors)})" if authors else "")]
        facts += [say(item.credibility), say(item.evidence)]
        if item.n_publishers > 1:
            facts.append(say("publishers", n=item.n_publishers))
        return " · ".join(facts)

    def quotes(self, item: Item) -> list[KeyPoint]:
        return item.quotes(self.say.language)

    def notable_mentions(self, item: Item) -> list[Mention]:
        """Those that count, and then the latest of the others."""
        mentions = item.mentions
        others = [row for row in mentions if not row.counts_as_source]
        return [row for row in mentions if row.counts_as_source] + others[-_UNCOUNTED_MENTIONS:]

    def _section(self, heading: str, blocks: Iterable[Block]) -> list[Block]:
        body = list(blocks)
        return [Block("h2", [self.say(heading)]), *body] if body else []

    def _summary(self) -> str:
        say, summary, brief = self.say, self.brief.summary, self.brief
        net_new = say("net_new_count", n=summary.n_net_new)
        if not brief.is_since_last:
            is_one_day = brief.since.date() == brief.last_day
            net_new += say("day_before" if is_one_day else "window_before", n=self.brief.net_new_before)
        counts = [
            say(f"{kind}_count", n=n)
            for kind in ("adjacent", "carried", "anchored")
            if (n := getattr(summary, f"n_{kind}"))
        ]
        if elsewhere := self.brief.net_new_elsewhere:
            counts.append(say("elsewhere") + ", ".join(f"{topic} {n}" for topic, n in elsewhere.items()))
        return ("" if self.listed else say("quiet") + " ") + " · ".join([net_new, *counts])

    def _items(self) -> list[Block]:
        new = [item for item in self.listed if item.status == "net_new"]
        rest = [item for item in new if item.fit == "core" and not item.is_featured]
        return [
            *self._section("top", self._featured([item for item in new if item.is_featured])),
            *self._section("rest", map(self._line, rest)),
            *self._section("adjacent_section", (self._line(item) for item in new if item.fit != "core")),
            *self._section("changed", (self._line(item) for item in self.listed if item.status != "net_new")),
        ]

    def _by_axis(self, items: list[Item]) -> Iterator[tuple[str, list[Item]]]:
        """The axis of the best item first."""
        for axis in dict.fromkeys(item.axis for item in items):
            yield axis, [item for item in items if item.axis == axis]

    def _featured(self, items: list[Item]) -> Iterator[Block]:
        for axis, members in self._by_axis(items):
            yield Block("h3", [self.axis_name(axis)])
            for item in members:
                yield Block(
                    "item",
                    [Strong(f"#{item.rank}"), " ", Link(shorten(item.title, 160), item.url), *_key(item)],
                )
                quotes = self.quotes(item)
                yield Block("subitem", [self.standing(item), *([] if quotes else self._place(item))])
                for path, points in groupby(quotes, key=lambda point: point.path):
                    for n, point in enumerate(points):
                        yield Block("subitem", [f"“{point.quote}” ", Code(f"{'' if n else path}:{point.line}")])
                if neighbours := item.neighbours:
                    names = "; ".join(f"{shorten(row.title, 60)} (L{row.line})" for row in neighbours)
                    yield Block("subitem", [self.say("neighbours") + names])

    def _line(self, item: Item) -> Block:
        facts = [self.axis_name(item.axis), self.say.sources(item.n_sources), self.say(item.credibility)]
        if item.status != "net_new":
            facts.append(self.say(item.status))
        title = Link(shorten(item.title, 160), item.url)
        return Block("item", [Strong(f"#{item.rank}"), " ", title, " · " + " · ".join(facts), *self._place(item)])

    def _place(self, item: Item) -> list[Inline]:
        mentions = item.mentions
        latest = [row for row in mentions if row.counts_as_source][-1:] or mentions[:1]
        return [part for row in latest for part in (" · ", Code(f"{row.path}:{row.line}"))]

    def _citable(self) -> Iterator[Block]:
        for scheme in _SCHEME_NAMES:
            cited = [
                f"{_as_cited(row.identifier)} (#{item.rank})"
                for item in self.listed
                for row in item.identifiers
                if row.identifier.startswith(f"{scheme}:")
            ]
            if cited:
                yield Block("item", [f"{_SCHEME_NAMES[scheme]} ({len(cited)}): {', '.join(cited)}"])

    def _living_document(self) -> Iterator[Block]:
        say, document, summary = self.say, self.topic.living_document, self.brief.summary
        if not document:
            yield Block("paragraph", [say("no_living")])
            return
        updated = document.updated_at and say("updated", time=_minute(document.updated_at).removesuffix(" 23:59"))
        yield Block(
            "item", [Code(document.path), *(f" · {fact}" for fact in (document.version_label, updated) if fact)]
        )
        label = f" ({document.next_version_label})" if document.next_version_label else ""
        advice = "new_version" if summary.warrants_new_version else "same_version"
        yield Block("item", [say(advice, label=label, n=summary.n_ready)])

    def _edits(self) -> Iterator[Block]:
        for priority in ("high", "medium", "low", "hold"):
            groups = [
                " ".join(f"#{item.rank}" for item in members)
                + f" → {self.topic.axes[axis].section or self.axis_name(axis)}"
                for axis, members in self._by_axis([item for item in self.listed if item.priority == priority])
            ]
            if groups:
                yield Block("item", [self.say(f"priority_{priority}") + "; ".join(groups)])
        if self.topic.living_document and (registers := self.topic.living_document.next_registers):
            yield Block("item", [self.say("registers") + ", ".join(registers)])

    def _files(self) -> Iterator[Block]:
        owners: dict[str, list[str]] = {}
        for file in self.brief.files:
            owners.setdefault(file.author or self.say(file.kind), []).append(file.path.rpartition("/")[2])
        for owner, names in owners.items():
            is_brief = len(names) <= _FILES_NAMED_PER_AUTHOR and sum(map(len, names)) < 400
            yield Block("item", [f"{owner} ({len(names)})" + (f": {', '.join(names)}" if is_brief else "")])


def _key(item: Item) -> list[Inline]:
    """A `name:` key would only repeat the title."""
    return [] if item.item_key.startswith("name:") else [" · ", Code(item.item_key)]


def _as_cited(identifier: str) -> str:
    scheme, _, value = identifier.partition(":")
    return value.upper() if scheme == "cve" else value


def _minute(moment: datetime) -> str:
    return f"{moment:%Y-%m-%d %H:%M}"
