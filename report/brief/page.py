"""The brief as one self-contained HTML file."""

from collections import Counter
from collections.abc import Iterable
from datetime import timedelta
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from netnew.core.decoding import printable
from netnew.core.markup import live_url
from netnew.core.tex import without_tex
from netnew.report import reasons
from netnew.report.brief.closing import closing_sections, finding_section, quiet_lines
from netnew.report.brief.facts import COUNTS, TIERS, Facts
from netnew.report.brief.outline import outline_of
from netnew.report.brief.trends import AxisTrend, trends_of
from netnew.results.brief import Brief, BriefFinding, Item
from netnew.results.evidence import Mention

_N_COLOURS = 9
_UNCOUNTED_SHOWN = 6


class Choice(NamedTuple):
    """One option of a filter, and how many items it leaves."""

    value: str
    label: str
    n_items: int


class Page(Facts):
    """What the templates need beyond the facts that every format has."""

    def __init__(self, brief: Brief, language: str) -> None:
        super().__init__(brief, language, lists_unchanged=True)
        axes = [(topic.name, axis) for topic in brief.topics.values() for axis in topic.axes]
        self._axis_numbers = {axis: n for n, axis in enumerate(axes)}

    def axis_id(self, topic: str, axis: str) -> str:
        """An axis's own name may hold anything."""
        return f"a{self._axis_numbers[topic, axis]}"

    def colour(self, topic: str, axis: str) -> str:
        return f"c{self._axis_numbers[topic, axis] % _N_COLOURS}"

    def axis_ids(self, item: Item) -> list[str]:
        return [self.axis_id(item.topic, placement.axis) for placement in item.placements]

    def filters(self) -> dict[str, list[Choice]]:
        say, items = self.say, self.brief.items
        axes = {self.axis_id(*axis): self.axis_path(*axis) for axis in self._axis_numbers}
        filters = {
            "topic": _choices({name: name for name in self.brief.topics}, (item.topic for item in items)),
            "axis": _choices(axes, (axis for item in items for axis in self.axis_ids(item))),
            "status": _choices({kind: say(kind) for kind in COUNTS}, (item.counted_as for item in items)),
            "tier": _choices({tier: say(tier) for tier in TIERS}, (item.credibility for item in items)),
        }
        return {name: choices for name, choices in filters.items() if name != "topic" or self.brief.is_all_topics}

    def notable_mentions(self, item: Item) -> list[Mention]:
        """Those that its count rests on, and then the latest of the others."""
        counted = [item.stand_in] if item.stand_in else item.sources
        return counted + [mention for mention in item.mentions if mention not in counted][-_UNCOUNTED_SHOWN:]

    def growth(self, trends: list[AxisTrend]) -> str:
        leaders = [trend.name for trend in trends if trend.change == trends[0].change > 0]
        if not leaders:
            return self.say("none_grew")
        return self.say("grew_most", axis=self.say.listed(leaders), change=trends[0].signed_change)

    def n_listed(self, section: str) -> int:
        """For the heading of a folded section."""
        if section == "files":
            return len(self.brief.files)
        return sum(row.is_news and finding_section(row) == section for row in self.brief.findings)

    def doubts(self, item: Item) -> list[BriefFinding]:
        findings = self.brief.findings
        return [row for row in findings if row.item_key == item.item_key and finding_section(row) == "doubts"]


def to_html(brief: Brief, language: str) -> str:
    page = Page(brief, language)
    loader = FileSystemLoader(Path(__file__).parent / "templates")
    environment = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters |= {"live_url": live_url, "without_tex": without_tex}
    environment.globals |= {"page": page, "brief": brief, "say": page.say, "reasons": reasons, "tiers": TIERS}
    html = environment.get_template("brief.html").render(
        outline=outline_of(brief),
        quiet_lines=quiet_lines(page),
        closing=closing_sections(page),
        trends={topic.name: trends for topic in brief.topics.values() if (trends := trends_of(page, topic))},
        rest_of_week=timedelta(days=6),
    )
    return printable(html) + "\n"


def _choices(labels: dict[str, str], values: Iterable[str]) -> list[Choice]:
    counts = Counter(values)
    return [Choice(value, label, counts[value]) for value, label in labels.items() if counts[value]]
