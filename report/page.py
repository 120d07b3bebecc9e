"""The brief as one self-contained HTML file."""

from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from netnew.core.decoding import printable
from netnew.report.brief import BriefLayout
from netnew.report.document import live_url
from netnew.results.brief import Brief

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
        colours={axis: n % _N_COLOURS for n, axis in enumerate(layout.topic.axes)},
        chart=_chart(brief),
    )
    return printable(page) + "\n"


def _chart(brief: Brief) -> dict[str, Any]:
    topic = next(iter(brief.topics.values()))
    weeks = sorted({row.week for row in topic.trends})
    bars = {week: {row.axis: row.n_net_new for row in topic.trends if row.week == week} for week in weeks}
    return {"bars": bars, "top": max([1, *(sum(bar.values()) for bar in bars.values())]), "totals": {}}
