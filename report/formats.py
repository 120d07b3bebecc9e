"""A brief in each of its formats."""

from netnew.report.brief import BriefLayout
from netnew.report.brief_json import brief_as_json
from netnew.report.document import to_markdown, to_text
from netnew.results.brief import Brief

PLAIN_FORMATS = ("text", "markdown")  # these show no more than a brief that is not `complete` has


def render_brief(brief: Brief, form: str, language: str) -> str:
    if form == "json":
        return brief_as_json(brief, language)
    if form == "html":
        from netnew.report.page import to_html  # only this format needs jinja

        return to_html(brief, language)
    blocks = BriefLayout(brief, language).blocks()
    return to_markdown(blocks) if form == "markdown" else to_text(blocks)
