"""What looks like an entry by itself, but not beside the note's others: a preface, a caption, an advert or a footer."""

import re
from collections import Counter
from itertools import takewhile

from netnew.extract.fields.identifiers import is_specific
from netnew.extract.shapes.found import Found, Rule
from netnew.extract.shapes.linked import find_linked
from netnew.extract.shapes.names import is_back_issue, name_of
from netnew.extract.shapes.signs import is_headline, own_pointers
from netnew.extract.tree.nodes import BELOW_ANY_HEADING, Node

_A_SERIES = 5  # entries, which are enough to show how their author writes one
_BRACKETED = re.compile(r"[(（\[【]([^\W\d]{2,13})[)）\]】]")
_FOOTER = frozenset({"footer"})
_LISTING = re.compile(r"/(?:list|search|trending|tags?|topics?)\b|[/.](?:feed|rss|atom|xml|new|recent|latest)$")
_MOST_SIBLINGS = 100
_LONGEST_TAG = 16
_RARE = 0.2  # of a note's entries


def without_strays(linked: list[Found], root: Node) -> list[Found]:
    name = name_of(root, has_parts_of_a_paper=False) if linked else None
    called = name.head.text if name else ""
    for found in linked:
        if _is_an_advert(found.node) or _is_back_issue(found.node, called) or _was_only_checked(found):
            found.node.mean(_FOOTER)  # so that no later rule takes it up
    linked = [found for found in linked if found.node.meanings is not _FOOTER]
    if len(linked) < _A_SERIES:
        return linked
    shapes = Counter((found.node.shape, found.node.level) for found in linked)
    groups = {above for found in linked for above in found.under}
    kept = []
    for found in linked:
        node = found.node
        is_rare = shapes[node.shape, node.level] <= _RARE * len(linked)
        if not is_rare or not _is_doubtful(found, groups) or any(pointer.is_citable for pointer in own_pointers(node)):
            kept.append(found)
        elif node.shape == "heading":
            kept += [
                each
                for each in find_linked(node, found.under)
                if each.rule is Rule.LINKED_TITLE and each.node.shape == "item"
            ]
    return kept


def _is_an_advert(node: Node) -> bool:
    """`Try Acme (sponsor)`"""
    head = node.head
    tag = _BRACKETED.search(head.text, 0, node.title.end + _LONGEST_TAG)
    return bool(tag and "advert" in head.markers.of_label(tag[1]))


def _is_back_issue(node: Node, called: str) -> bool:
    return bool(called) and node.shape != "heading" and is_back_issue(node.title.text, called, node.head.markers)


def _was_only_checked(found: Found) -> bool:
    """A site's front page or listing, after a line such as `I also checked:`."""
    node, parent = found.node, found.under[-1]
    if node.shape not in ("item", "row") or not node.head.pointers:
        return False
    link = node.head.pointers[0]
    if link.scheme != "url" or (is_specific(link) and not _LISTING.search(link.identifier)):
        return False
    above = takewhile(lambda sibling: sibling is not node, parent.children[:_MOST_SIBLINGS])
    lead_in = [parent, *(sibling for sibling in above if sibling.shape == "paragraph")][-1]
    return node.head.markers.occurs("looked_at", lead_in.head.text)


def _is_doubtful(found: Found, groups: set[Node]) -> bool:
    """A paragraph that is a preface or does not open with its link, or a short heading beside the note's sections."""
    node = found.node
    if found.rule is Rule.HEADING_OVER_PROSE:
        return True
    if found.rule is Rule.HEADING_OVER_LINK:
        is_beside_sections = any(sibling in groups for sibling in found.under[-1].children)
        return node.level >= BELOW_ANY_HEADING or (is_beside_sections and not is_headline(node.title.text))
    if node.shape != "paragraph" or node.meanings:
        return False
    is_above_all_sections = (
        found.under[-1].level <= 1 and sum(child in groups for child in found.under[-1].children) > 1
    )
    return found.rule is not Rule.LINKED_TITLE or (is_above_all_sections and not node.children)
