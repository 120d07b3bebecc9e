"""Which axes grew: a row an axis, from `axis_trends`."""

from dataclasses import dataclass
from datetime import date

from netnew.report.brief.facts import Facts
from netnew.results.brief import Topic


@dataclass(frozen=True)
class AxisTrend:
    axis: str
    name: str
    counts: dict[date, int]  # net new, by the first day of each week, oldest first
    change: int  # of the last week

    @property
    def latest(self) -> int:
        return self.counts[max(self.counts)]

    @property
    def tallest(self) -> int:
        return max(self.counts.values())

    @property
    def signed_change(self) -> str:
        return f"{self.change:+}".replace("-", "−") if self.change else "±0"


def trends_of(facts: Facts, topic: Topic) -> list[AxisTrend]:
    """The axis that grew most first. One that had nothing in all these weeks is left out.

    In a knowledge base's first week there is nothing to compare.
    """
    trends = []
    for axis in topic.axes:
        weeks = [row for row in topic.trends if row.axis == axis]
        if len(weeks) > 1 and any(row.n_net_new for row in weeks):
            counts = {row.week: row.n_net_new for row in weeks}
            trends.append(AxisTrend(axis, facts.axis_name(topic.name, axis), counts, weeks[-1].change))
    return sorted(trends, key=lambda trend: (-trend.change, -trend.latest))
