"""`explain` as text or JSON."""

from collections.abc import Iterator

from netnew.report.document import Block, to_text
from netnew.report.tables import to_json
from netnew.report.wording import Wording
from netnew.results.evidence import Correction
from netnew.results.explanation import Explanation, RuledIdentifier, RuledMention, Standing

_MERGE_REASONS = {
    "same_entry": "one entry gives both",
    "same_title": "same title",
    "short_name": "same short name",
    "same_event": "same event, by the words",
    "reviewer": "a reviewer's",
}
_REPEATS_SHOWN = 20


def render_explanation(item: Explanation, form: str = "text") -> str:
    if form == "json":
        return to_json(item)
    say = Wording("en")
    seen = f"first seen {item.first_seen_at:%Y-%m-%d %H:%M}" if item.first_seen_at else "never reported in the inbox"
    sections = {
        "Identifiers": map(_identifier, item.identifiers),
        f"Mentions: {say.sources(item.n_sources)}": _mentions(item.mentions, say),
        f"Credibility: {say(item.credibility)}": (_state(state, say) for state in item.standings),
        "Placement": [
            f"{row.topic} · {row.fit} · {row.rank}. {row.axis} (score {row.score:g}): {row.reason}"
            for row in item.placements
        ]
        or ["In no topic: its entries match too few terms, or a reviewer dropped it."],
        "Open findings": (f"{row.finding_key}: {row.message} (due {row.due_on})" for row in item.findings),
        "Reviewers' decisions": map(_correction, item.corrections),
    }
    blocks = [
        Block("h1", [item.title]),
        Block("paragraph", [" · ".join(filter(None, [item.item_key, item.kind, seen, item.url]))]),
    ]
    for heading, lines in sections.items():
        if body := [Block("item", [line]) for line in lines]:
            blocks += [Block("h2", [heading]), *body]
    return to_text(blocks)


def _identifier(row: RuledIdentifier) -> str:
    if not row.merge_reason:
        return row.identifier
    why = f"{_MERGE_REASONS[row.merge_reason]}: {row.merge_detail}"
    return f"{row.identifier} → {row.merged_into} ({why}) · rule {row.merge_rule}"


def _mentions(mentions: list[RuledMention], say: Wording) -> Iterator[str]:
    repeats = 0
    for row in mentions:
        is_repeat = row.not_counted_because in ("same_voice", "citation")
        repeats += is_repeat
        if not is_repeat or repeats <= _REPEATS_SHOWN:
            verdict = (
                say("counted")
                if row.counts_as_source
                else say("not_counted", reason=say(f"why_{row.not_counted_because}"))
            )
            facts = [
                str(row.day),
                f"{row.path}:{row.line}",
                verdict + (f" ({row.derived_from})" if row.derived_from else ""),
            ]
            yield " · ".join(facts + ([", ".join(row.publishers)] if row.publishers else []))
    if repeats > _REPEATS_SHOWN:
        yield f"and {repeats - _REPEATS_SHOWN} more repeats and citations, which the table `mentions` lists"


def _state(state: Standing, say: Wording) -> str:
    facts = f"{say.sources(state.n_sources)}, evidence: {say(state.evidence)}, publishers: {state.n_publishers}"
    limit = ", an entry doubts its source" if state.is_doubted else ", capped by a dispute" if state.is_disputed else ""
    return f"from {state.valid_from:%Y-%m-%d %H:%M}: {say(state.credibility)} ({facts}{limit})"


def _correction(row: Correction) -> str:
    stated = [
        f"{column}: {getattr(row, column)}"
        for column in ("decision", "set_axis", "same_as", "split", "comment")
        if getattr(row, column)
    ]
    return " · ".join([row.identifier, row.topic or "every topic", *stated])
