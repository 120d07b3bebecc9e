"""A brief in each of its formats."""

from netnew.report.brief.plain import brief_blocks
from netnew.report.document import to_markdown, to_text
from netnew.results.brief import Brief

PLAIN_FORMATS = ("text", "markdown")  # these show no more than a brief that is not `complete` has


def render_brief(brief: Brief, form: str, language: str) -> str:
    """Each format imports only what it needs, since start-up is most of a brief's time."""
    if form == "json":
        from netnew.report.brief.data import brief_as_json

        return brief_as_json(brief, language)
    if form == "html":
        from netnew.report.brief.page import to_html

        return to_html(brief, language)
    blocks = brief_blocks(brief, language)
    return to_markdown(blocks) if form == "markdown" else to_text(blocks)
