"""What netnew reads in one file, for its author."""

from collections.abc import Iterator

from netnew.core.text import shorten
from netnew.report.document import Block, to_text
from netnew.report.tables import to_json
from netnew.results.preview import Preview, PreviewEntry

WHAT_IT_IS = {
    "single": "a note about one thing",
    "list": "a list",
    "log": "a log with dated sections",
    "chatter": "a model thinking aloud, so only linked entries count",
    "candidates": "a list of candidates",
    "card": "a card",
    "living_doc": "a living document",
    "queue": "the queue",
}
RULES = {
    "whole_note": "the note is about one thing",
    "note_in_sections": "the note is taken for one thing, though nothing says so and its sections have titles",
    "card": "a card is one entry",
    "listed": "every list item and row of this file is an entry",
    "json_object": "an object with a title or an address",
    "linked_heading": "a heading that holds a link",
    "heading_over_link": "a heading with its link below it",
    "heading_over_prose": "a headline whose text links one or two things",
    "story": "a heading over prose that links, among other sections on one thing each",
    "linked_title": "a line that opens with a linked title",
    "title_with_link": "a title with a link beside or below it",
    "link_in_sentence": "a link in a sentence, titled by the link's text",
    "bare_link": "an address in a list, with no title",
    "named_source": "no link, but it names its source",
    "labelled": "no link, but it has a title field or a verdict",
    "template_section": "no link, but it has the same subheadings as the sections beside it",
    "title_of_a_work": "no link, but it is titled as a paper, a book or a film is",
    "like_its_siblings": "no link, but it is written like the linked entries beside it",
    "headline": "no link, but it reads as a headline in a note that links little",
}
_QUOTE_CHARACTERS = 100


def render_preview(preview: Preview, form: str) -> str:
    return to_json(preview) if form == "json" else to_text(list(_blocks(preview)))


def _blocks(preview: Preview) -> Iterator[Block]:
    yield Block("paragraph", [f"{preview.path} is {WHAT_IT_IS[preview.form or preview.kind]}. {_when(preview)}"])
    for problem in preview.problems:
        yield Block("paragraph", [f"Problem: {problem}"])
    if preview.is_thin:
        yield Block("paragraph", ["Problem: the note is thin. It yields far less than its length and links suggest."])
    if preview.is_guesswork:
        yield Block("paragraph", ["Problem: many entries are guesses. Give each item a title and a link."])
    yield Block("h2", [f"Entries: {len(preview.entries)}"])
    for entry in preview.entries:
        yield from _entry(entry)
    if not preview.entries:
        yield Block("item", ["To make one, write a list item such as `- [Title](https://example.org/post)`."])
    if preview.unread_links:
        yield Block("h2", [f"Links that became no entry: {len(preview.unread_links)}"])
        for link in preview.unread_links:
            yield Block("item", [f"line {link.line}: {link.url}", " (a reference or a footer)" * link.is_background])
    if preview.entries:
        yield Block("h2", ["Rules"])
        for rule in dict.fromkeys(entry.rule for entry in preview.entries):
            yield Block("item", [f"{rule}: {RULES.get(rule, 'see the documentation')}"])


def _when(preview: Preview) -> str:
    if not preview.noted_at:
        return "It states no date" + (
            " of its own." if preview.form == "log" else ", so its commit's or its file's is used."
        )
    place, _, precision = (preview.time_basis or "").partition("_")
    return f"Its {place} dates it {preview.noted_at:{'%Y-%m-%d %H:%M %z' if precision == 'time' else '%Y-%m-%d'}}."


def _entry(entry: PreviewEntry) -> Iterator[Block]:
    yield Block("item", [f"line {entry.line}: {entry.title or '(no title)'}"])
    day = entry.noted_at and f"{entry.noted_at:%Y-%m-%d}"
    cites = entry.cites and f"cites {len(entry.cites)}"
    facts = (entry.identifier or "no identifier", entry.rule, day, *entry.flags, cites)
    yield Block("subitem", [" · ".join(str(fact) for fact in facts if fact)])
    if entry.key_points:
        yield Block("subitem", [f"“{shorten(entry.key_points[0], _QUOTE_CHARACTERS)}”"])
