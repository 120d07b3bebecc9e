"""`explain` as text or JSON."""

from collections.abc import Iterator

from netnew.core.tex import without_tex
from netnew.report.document import Block, to_text
from netnew.report.reasons import deciding_words, near_miss_reason, placement_rule, source_count, verdict_of
from netnew.report.tables import to_json
from netnew.report.wording import Wording
from netnew.results.evidence import Correction, NearMiss, Placement, Standing, stand_in_among
from netnew.results.explanation import Explanation, Ranking, RuledIdentifier, RuledMention

_REPEATS_SHOWN = 20


def render_explanation(item: Explanation, form: str = "text", language: str = "en") -> str:
    if form == "json":
        return to_json(item)
    say = Wording(language)
    seen = say("first_seen", time=f"{item.first_seen_at:%Y-%m-%d %H:%M}") if item.first_seen_at else say("never_seen")
    placements = [_placement(row, say) for row in item.placements] + [_miss(row, say) for row in item.near_misses]
    sources = source_count(item.n_sources, stand_in_among(item.mentions), say)
    sections = {
        say("identifiers"): (_identifier(row, say) for row in item.identifiers),
        say("mentions", sources=sources): _mentions(item.mentions, say),
        say("credibility", tier=say(item.credibility)): (_standing(row, say) for row in item.standings),
        say("placement"): placements or [say("no_topic")],
        say("rankings"): (_ranking(row, say) for row in item.rankings),
        say("open_findings"): (
            _line(row.finding_key, say.column(row, "message"), say("due", day=row.due_on)) for row in item.findings
        ),
        say("decisions"): (_correction(row, say) for row in item.corrections),
    }
    blocks = [
        Block("h1", [without_tex(item.title)]),
        Block("paragraph", [_line(item.item_key, say(f"kind_{item.kind}"), seen, item.url)]),
    ]
    for heading, lines in sections.items():
        if body := [Block("item", [line]) for line in lines]:
            blocks += [Block("h2", [heading]), *body]
    return to_text(blocks)


def _line(*facts: str | None) -> str:
    return " · ".join(filter(None, facts))


def _identifier(row: RuledIdentifier, say: Wording) -> str:
    if not row.merge_reason:
        return row.identifier
    why = say.aside(f"{say(f'merged_by_{row.merge_reason}')}: {row.merge_detail}")
    return _line(f"{row.identifier} → {row.merged_into}{why}", say("rule", rule=row.merge_rule))


def _mentions(mentions: list[RuledMention], say: Wording) -> Iterator[str]:
    repeats = 0
    for row in mentions:
        is_repeat = row.not_counted_because in ("same_voice", "citation")
        repeats += is_repeat
        if not is_repeat or repeats <= _REPEATS_SHOWN:
            filer = row.filed_by and say("filed_by", name=row.filed_by)
            yield _line(str(row.day), f"{row.path}:{row.line}", verdict_of(row, say), filer, ", ".join(row.publishers))
    if repeats > _REPEATS_SHOWN:
        yield say("more_repeats", n=repeats - _REPEATS_SHOWN)


def _standing(row: Standing, say: Wording) -> str:
    facts = [say.sources(row.n_sources), say(row.evidence), say("publisher_count", n=row.n_publishers)]
    if row.is_doubted or row.is_disputed:
        facts.append(say("hold_doubted" if row.is_doubted else "capped"))
    return say("from", time=f"{row.valid_from:%Y-%m-%d %H:%M}") + say(row.credibility) + say.aside(say.listed(facts))


def _placement(row: Placement, say: Wording) -> str:
    axis = f"{row.rank}. {row.axis}" + say.aside(say("score", score=row.score))
    rule = placement_rule(row, say) + say.aside(say("rule", rule=" + ".join(dict.fromkeys([row.rule, row.axis_rule]))))
    return _line(row.topic, say(row.fit), axis, rule, ", ".join(deciding_words(row, say)))


def _miss(row: NearMiss, say: Wording) -> str:
    return _line(row.topic, say("near_miss") + say.aside(say("score", score=row.score)), near_miss_reason(row, say))


def _ranking(row: Ranking, say: Wording) -> str:
    rank = f"#{row.rank}" + (say.aside(say("top_one")) if row.is_featured else "")
    why = say.column(row, "why")
    interest = say("interest", score=row.interest)
    return _line(str(row.day), row.topic, say(row.status), rank, interest, why and say("why") + why)


def _correction(row: Correction, say: Wording) -> str:
    stated = [
        f"{column}: {getattr(row, column)}"
        for column in ("decision", "set_axis", "same_as", "split", "comment")
        if getattr(row, column)
    ]
    return _line(row.identifier, row.topic or say("all_topics"), *stated)
