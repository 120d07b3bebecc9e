"""The brief as one self-contained HTML file."""

from datetime import timedelta
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from netnew.core.decoding import printable
from netnew.report.brief import BriefLayout
from netnew.report.document import live_url
from netnew.results.brief import CHART_DAYS, Brief

_N_COLOURS = 9


def to_html(brief: Brief, language: str) -> str:
    layout = BriefLayout(brief, language)
    loader = FileSystemLoader(Path(__file__).parent / "templates")
    environment = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters["live_url"] = live_url
    page = environment.get_template("brief.html").render(
        brief=brief,
        layout=layout,
        say=layout.say,
        colours={axis: n % _N_COLOURS for n, axis in enumerate(brief.axes)},
        chart=_chart(brief),
    )
    return printable(page) + "\n"


def _chart(brief: Brief) -> dict[str, Any]:
    days = [brief.last_day - timedelta(days=back) for back in reversed(range(CHART_DAYS))]
    counts = {(row.day, row.axis): row.n_items for row in brief.net_new_by_day}
    bars = {day: {axis: counts[day, axis] for axis in brief.axes if (day, axis) in counts} for day in days}
    return {
        "bars": bars,
        "top": max(1, *(sum(bar.values()) for bar in bars.values())),
        "totals": {axis: total for axis in brief.axes if (total := sum(bar.get(axis, 0) for bar in bars.values()))},
    }
