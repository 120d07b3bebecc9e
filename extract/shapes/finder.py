"""Which nodes of an outline are entries. It goes by shape and stock words, never by author."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from netnew.extract.markers import BACKGROUND, Markers
from netnew.extract.shapes.forms import Form, as_one_thing, is_chatter, rule_for_whole
from netnew.extract.shapes.found import Found, Rule
from netnew.extract.shapes.jottings import jottings_among
from netnew.extract.shapes.linked import find_linked
from netnew.extract.shapes.names import name_in_path, name_of
from netnew.extract.shapes.signs import HOLDS_ENTRIES, is_titled_as_a_paper, names_a_thing, own_pointers
from netnew.extract.shapes.stories import with_stories
from netnew.extract.shapes.strays import without_strays
from netnew.extract.shapes.unlinked import find_unlinked
from netnew.extract.shapes.works import with_works
from netnew.extract.tree.nodes import Node
from netnew.extract.words import is_only_a_date


class Reading(NamedTuple):
    form: Form
    entries: list[Found]
    jottings: Collection[Found] = ()  # bullets that may be entries, and were left out


def find_entries(nodes: list[Node], path: str, markers: Markers, *, is_dated: bool) -> Reading:
    """What an inbox note is, and its entries. `nodes` is its outline in the order of the page, the root first."""
    root = nodes[0]
    linked = without_strays(find_linked(root, []), root)
    if is_chatter(nodes, markers):
        return Reading(Form.CHATTER, [_without_chatter(found) for found in linked if not _is_thought(found, markers)])
    linked = with_stories(linked, root)
    candidates = with_works(linked + find_unlinked(root, linked), root)
    jottings = jottings_among(candidates)
    series = sorted((found for found in candidates if found not in jottings), key=lambda found: found.node.line)
    if whole := as_one_thing(nodes, path, series, markers):
        return Reading(Form.SINGLE, [whole])
    if is_dated or not any(map(_is_a_guess, series)) or _is_kept_as_a_list(nodes, path, markers):
        return Reading(Form.LIST, series, jottings)
    # Undated, and not called a list: study notes, whose plain headings and bullets are parts of a text.
    if things := [found for found in series if not _is_a_guess(found)]:
        return Reading(Form.LIST, things)
    name = name_of(root, has_parts_of_a_paper=False)
    return Reading(Form.SINGLE, [Found(root, [], rule_for_whole(series), lead=name)])


def _is_a_guess(found: Found) -> bool:
    return found.rule is Rule.HEADLINE and not is_titled_as_a_paper(found.node)


def _is_kept_as_a_list(nodes: list[Node], path: str, markers: Markers) -> bool:
    """By its file's name or a heading: `Weekly`, `Reading list`, `News`, or a day."""
    names = [name_in_path(path), *(node.head.text for node in nodes if node.shape == "heading")]
    is_called_one = any(markers.occurs("periodical", name) or "group" in markers.of_heading(name) for name in names[:2])
    return is_called_one or any(map(is_only_a_date, names))


def find_listed(node: Node, under: list[Node] | None = None) -> Iterator[Found]:
    """The entries of a living document or a queue, where every list item and row is one."""
    under = [*(under or []), node]
    for child in node.children:
        if (child.shape == "heading" and not child.head.pointers) or (child.shape == "item" and _lists_entries(child)):
            yield from find_listed(child, under)
        elif child.shape in ("heading", "item", "row") or (_is_titled_link(child) and not child.title.is_in_prose):
            is_contents = any(span.target.startswith("#") for span in child.head.spans) and not child.head.pointers
            if not is_contents and (child.title.text or child.head.pointers):
                yield Found(child, under, Rule.LISTED)


def _lists_entries(item: Node) -> bool:
    """A list item that only names the group of the items under it."""
    if item.head.pointers or item.meanings & BACKGROUND or not item.children:
        return False
    is_label = bool(item.meanings & HOLDS_ENTRIES) and not item.head.value
    return is_label or sum(not child.meanings and _is_titled_link(child) for child in item.children) > 1


def _is_titled_link(node: Node) -> bool:
    return node.meanings <= {"title"} and any(own_pointers(node)) and names_a_thing(node)


def _is_thought(found: Found, markers: Markers) -> bool:
    return found.rule is Rule.LINK_IN_SENTENCE or markers.opens("chatter", found.node.title.text)


def _without_chatter(found: Found) -> Found:
    """The thinking runs on under a list item's last line, where markdown takes it for part of the item."""
    if found.node.shape in ("item", "paragraph"):
        found.nested = frozenset(child for child in found.node.children[1:] if not child.meanings)
    return found
