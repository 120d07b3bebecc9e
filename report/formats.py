"""A brief in each of its formats."""

from dataclasses import fields

from netnew.report.brief import BriefLayout
from netnew.report.document import to_markdown, to_text
from netnew.report.tables import to_json
from netnew.results.brief import Brief, IncrementRow

PLAIN_FORMATS = ("text", "markdown")  # these show no more than a brief that is not `complete` has


def render_brief(brief: Brief, form: str, language: str) -> str:
    if form == "json":
        items = [{field.name: getattr(item, field.name) for field in fields(IncrementRow)} for item in brief.items]
        span = {"topic": brief.topic, "since": brief.since, "until": brief.until}
        return to_json(span | {"items": items, "findings": brief.findings})
    if form == "html":
        from netnew.report.page import to_html  # only this format needs jinja

        return to_html(brief, language)
    blocks = BriefLayout(brief, language).blocks()
    return to_markdown(blocks) if form == "markdown" else to_text(blocks)
