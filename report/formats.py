"""Fetches as much of a brief as its format needs, and renders it."""

from netnew.report.brief import BriefLayout
from netnew.report.document import to_markdown, to_text
from netnew.report.tables import to_json
from netnew.warehouse.queries.briefs import fetch_brief, fetch_increment, fetch_net_new_by_day
from netnew.warehouse.queries.windows import Request, Window, resolve_window
from netnew.warehouse.reading import Warehouse


def render_brief(warehouse: Warehouse, request: Request, form: str, language: str) -> tuple[Window, str]:
    window = resolve_window(warehouse, request)
    if form == "json":
        brief = fetch_increment(warehouse, window)
        span = {"topic": window.topic, "since": window.since, "until": window.until}
        return window, to_json(span | {"items": brief.items, "findings": brief.findings})
    if form == "html":
        from netnew.report.page import CHART_DAYS, to_html  # only this format needs jinja

        brief = fetch_brief(warehouse, window, with_all_evidence=True)
        return window, to_html(brief, fetch_net_new_by_day(warehouse, window, CHART_DAYS), language)
    blocks = BriefLayout(fetch_brief(warehouse, window), language).blocks()
    return window, to_markdown(blocks) if form == "markdown" else to_text(blocks)
