"""Most lists with no link are an author's jottings, so one counts only if something says that it is more."""

from netnew.extract.shapes.found import Found, Rule, lists_among
from netnew.extract.shapes.signs import HOLDS_ENTRIES, is_full_title, is_headline, states_a_count
from netnew.extract.tree.nodes import Node
from netnew.extract.words import has_coined_name, is_repository

_NAMED_SHARE = 0.5


def jottings_among(series: list[Found]) -> set[Found]:
    lists = lists_among(found for found in series if found.rule is Rule.HEADLINE)
    return {found for bullets in lists if not _lists_things(bullets) for found in bullets}


def _lists_things(bullets: list[Found]) -> bool:
    """A heading above it says so, or half its bullets name a thing or an event. A list of quotations never does."""
    nodes = [found.node for found in bullets]
    if 2 * sum(map(_is_a_quotation, nodes)) > len(nodes):
        return False
    n_named = sum(map(_names_something, nodes))
    return n_named >= _NAMED_SHARE * len(nodes) or any(map(_announces_things, bullets[0].under))


def _is_a_quotation(bullet: Node) -> bool:
    text = bullet.head.text
    return text.startswith(('"', "“")) and text.endswith(('"', "”")) and not is_full_title(bullet.title.text)


def _names_something(bullet: Node) -> bool:
    title = bullet.title.text
    is_a_name = has_coined_name(title) or is_repository(title) or is_full_title(title)
    is_set_as_a_title = (bullet.title.is_marked or bullet.is_numbered) and is_headline(title)
    return is_a_name or is_set_as_a_title or bullet.head.markers.occurs("event", title)


def _announces_things(above: Node) -> bool:
    """`News`, `Reading list` or `Markets (12 stories)`. A diary is weekly too, so that word is not enough."""
    text, markers = above.head.text, above.head.markers
    if "commentary" in above.meanings:  # `To-do list`
        return False
    is_a_kind = markers.occurs("many_things", text) or markers.occurs("shelf", text)
    return is_a_kind or bool(above.meanings & HOLDS_ENTRIES) or states_a_count(above)
