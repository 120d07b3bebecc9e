"""The brief as blocks, for text and markdown."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from netnew.core.tex import without_tex
from netnew.core.text import shorten
from netnew.report.brief.closing import closing_sections, quiet_lines
from netnew.report.brief.facts import Facts
from netnew.report.brief.outline import AxisGroup, outline_of
from netnew.report.brief.trends import trends_of
from netnew.report.document import Block, Code, Link, Ref, Strong, joined
from netnew.results.brief import Brief, Item

_TITLE_CHARACTERS, _NEIGHBOUR_CHARACTERS = 160, 60


def brief_blocks(brief: Brief, language: str) -> list[Block]:
    facts, outline = Facts(brief, language), outline_of(brief)
    sections: dict[str, Iterable[Block]] = {
        "top": (block for item in outline.top for block in _in_full(facts, item)),
        "changed": _lines(facts, outline.changed),
        "rest": _lines(facts, outline.rest),
        "by_axis": (block for group in outline.by_axis for block in _axis(facts, group)),
        "adjacent_section": _lines(facts, outline.adjacent),
        "trends": _trends(facts) if brief.is_long and not facts.is_quiet else [],
        **closing_sections(facts),
    }
    blocks = [Block("h1", [f"{facts.subject()} · {facts.window()}"]), Block("paragraph", [_summary(facts)])]
    blocks += [Block("paragraph", [line]) for line in quiet_lines(facts)]
    for heading, section in sections.items():
        if body := list(section):
            blocks += [Block("h2", [facts.say(heading)]), *body]
    return blocks


def _summary(facts: Facts) -> str:
    say = facts.say
    net_new, *others = (say(f"{kind}_count", n=n) for kind, n in facts.counts().items())
    comparison = facts.comparison() and say.aside(facts.comparison())
    counts = " · ".join(filter(None, [net_new + comparison, *others, facts.other_topics()]))
    return f"{say('quiet')} {counts}" if facts.is_quiet else counts


def _in_full(facts: Facts, item: Item) -> Iterator[Block]:
    say, quotes = facts.say, facts.quotes(item)
    key = None if item.item_key.startswith("name:") else Code(item.item_key)  # such a key would repeat the title
    yield Block("item", [Strong(f"#{item.rank}"), " ", *joined([_title(item), key])])
    standing = [facts.sources(item) + facts.source_names(item), say(item.credibility), *facts.backing(item)]
    place = None if quotes else _place(item)
    yield Block("subitem", joined([*_day_and_axis(facts, item), *standing, *_remarks(facts, item), place]))
    if why := facts.why(item):
        yield Block("subitem", [say("why") + why])
    for path, points in groupby(quotes, key=lambda point: point.path):
        for n, point in enumerate(points):
            yield Block("subitem", [f"“{point.quote}” ", Code(f"L{point.line}" if n else f"{path}:{point.line}")])
    if item.neighbours:
        names = (f"{shorten(without_tex(row.title), _NEIGHBOUR_CHARACTERS)} (L{row.line})" for row in item.neighbours)
        yield Block("subitem", [say("neighbours") + "; ".join(names)])
    yield from _comments(facts, item)


def _lines(facts: Facts, items: list[Item], *, with_axis: bool = True) -> Iterator[Block]:
    for item in items:
        day, axis = _day_and_axis(facts, item)
        standing = [facts.sources(item), facts.say(item.credibility)]
        said = [day, axis if with_axis else None, *standing, *_remarks(facts, item), _place(item)]
        yield Block("item", [Strong(f"#{item.rank}"), " ", *joined([_title(item), *said])])
        yield from _comments(facts, item)


def _axis(facts: Facts, group: AxisGroup) -> Iterator[Block]:
    count = facts.say("net_new_count", n=group.n_items)
    yield Block("h3", [f"{facts.axis_path(group.topic, group.axis)} · {count}"])
    if group.top:
        yield Block("paragraph", [facts.say("among_top"), *joined([Ref(item.rank) for item in group.top], " ")])
    yield from _lines(facts, group.others, with_axis=False)


def _trends(facts: Facts) -> Iterator[Block]:
    for topic in facts.brief.topics.values():
        for trend in trends_of(facts, topic):
            weeks = " → ".join(map(str, trend.counts.values()))
            yield Block("item", joined([facts.axis_path(topic.name, trend.axis), weeks, Strong(trend.signed_change)]))


def _title(item: Item) -> Link:
    return Link(shorten(without_tex(item.title), _TITLE_CHARACTERS), item.url)


def _day_and_axis(facts: Facts, item: Item) -> tuple[str, str]:
    return facts.day(item), facts.axis_path(item.topic, item.axis)


def _remarks(facts: Facts, item: Item) -> list[str]:
    status = "" if item.status == "net_new" else facts.say(item.status)
    return [status, facts.movement(item), facts.hold(item), facts.also_in(item)]


def _place(item: Item) -> Code | None:
    report = item.sources[-1] if item.sources else item.stand_in
    return Code(f"{report.path}:{report.line}") if report else None


def _comments(facts: Facts, item: Item) -> Iterator[Block]:
    return (Block("subitem", [facts.say("comment") + f"“{comment}”"]) for comment in item.comments)
