"""What looks like an entry by itself, but not beside the note's others: a preface, a caption, an advert or a footer."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, takewhile

from netnew.extract.fields.identifiers import is_specific
from netnew.extract.shapes.found import Found, Rule
from netnew.extract.shapes.linked import find_linked
from netnew.extract.shapes.linked_lines import Siblings
from netnew.extract.shapes.names import is_back_issue, name_of
from netnew.extract.shapes.signs import is_full_title, is_headline, own_pointers
from netnew.extract.tree.bylines import names_an_account
from netnew.extract.tree.nodes import BELOW_ANY_HEADING, Node
from netnew.extract.words import word_count

_A_SERIES = 5  # entries, which are enough to show how their author writes one
_BRACKETED = re.compile(r"[(（\[【]([^\W\d]{2,13})[)）\]】]")
_FOOTER = frozenset({"footer"})
_QUERY = re.compile(r"(?://api\.|/api\b)[^?]*\?")
_INDEXES = ("/feed", "/rss", ".rss", "/atom", ".atom", ".xml", "/new", "/recent", "/issues", "/pulls")
_SECTION_OF_A_SITE = re.compile(r"/(?:list|search|tags?|topics?|latest)\b")
_SLUG = re.compile(r"\w[/_-]\w")  # as in a repository's name
_MOST_SIBLINGS = 100
_LONGEST_TAG = 16
_LONGEST_CONTACT = 24
_WORDS_OF_A_NAME = 3.5
_WORDS_OF_A_REMARK = 6
_RARE = 0.2  # of a note's entries


def without_strays(linked: list[Found], root: Node) -> list[Found]:
    name = name_of(root, has_parts_of_a_paper=False) if linked else None
    called = name.head.text if name else ""
    for found in linked:
        node = found.node
        if _is_an_advert(node) or _is_back_issue(node, called) or _was_only_checked(found) or _links_a_listing(node):
            node.mean(_FOOTER)  # so that no later rule takes it up
    groups = {above for found in linked for above in found.under}
    for node in _contacts(linked, groups):
        node.mean(_FOOTER)
    linked = [found for found in linked if found.node.meanings is not _FOOTER]
    return linked if len(linked) < _A_SERIES else _without_the_unlike(linked, groups)


def _without_the_unlike(linked: list[Found], groups: set[Node]) -> list[Found]:
    """A doubtful entry goes if few others have its shape. A paper always stays."""
    shapes = Counter((found.node.shape, found.node.level) for found in linked)
    is_mostly_titled = 2 * sum(found.rule is Rule.BARE_LINK for found in linked) <= len(linked)
    in_prose = {found.under[-1] for found in linked if found.rule is Rule.LINK_IN_SENTENCE}
    columns = {section for section in in_prose if Siblings(section).tells_stories}
    kept = []
    for found in linked:
        node = found.node
        is_rare = shapes[node.shape, node.level] <= _RARE * len(linked) and found.under[-1] not in columns
        is_a_stray = (is_rare and _is_doubtful(found, groups)) or (is_mostly_titled and _is_only_a_label(found))
        if not is_a_stray or any(pointer.is_citable for pointer in own_pointers(node)):
            kept.append(found)
        elif node.shape == "heading":
            kept += filter(_stands_alone, find_linked(node, found.under))
    return kept


def _is_only_a_label(found: Found) -> bool:
    """`[slides](…)`, week after week."""
    head = found.node.head
    return found.rule is Rule.BARE_LINK and bool(head.label_links) and head.text.strip("()（）").isalpha()


def _stands_alone(found: Found) -> bool:
    """A list item or a full title, which is an entry without the heading above it."""
    node = found.node
    has_a_page = found.rule is Rule.TITLE_WITH_LINK and any(map(is_specific, own_pointers(node)))
    return (node.shape == "item" or is_full_title(node.title.text)) and (found.rule is Rule.LINKED_TITLE or has_a_page)


def _contacts(linked: list[Found], groups: set[Node]) -> Iterator[Node]:
    """Lists that mostly say where to find their author (`Website`, `Subscribe: …`), or front pages in the preface."""
    for _, siblings in groupby(linked, lambda found: (found.under[-1], found.node.shape, found.node.is_numbered)):
        run = list(siblings)
        nodes = [found.node for found in run]
        if 0 < nodes[0].level < BELOW_ANY_HEADING:
            continue
        short = [node for node in nodes if len(node.title.text) < _LONGEST_CONTACT and not node.level]
        enough = max(2, len(nodes) / 2)
        are_contacts = len(short) >= enough and sum(map(_is_a_contact, short)) >= enough
        are_front_pages = all(map(_is_only_a_front_page, nodes))
        if are_contacts or (are_front_pages and _is_in_the_preface(run[0], groups)):
            yield from (node for node in nodes if not is_headline(node.title.text))


def _is_only_a_front_page(node: Node) -> bool:
    return bool(node.head.pointers) and not node.children and not any(map(is_specific, node.head.pointers))


def _is_a_contact(node: Node) -> bool:
    title, pointers = node.title.text, node.head.pointers
    is_one_link = len(pointers) == 1 and title == node.head.text
    if is_one_link and names_an_account(pointers[0], title):
        return True
    markers = node.head.markers
    is_only_a_name = _is_a_plain_name(title) and word_count(node.head.prose(node.title.end)) <= _WORDS_OF_A_REMARK
    return is_only_a_name and (markers.occurs("housekeeping", title) or markers.occurs("channel", title))


def _is_an_advert(node: Node) -> bool:
    """`Try Acme (sponsor)`, `Sponsored by [Acme](…)`"""
    head = node.head
    tag = _BRACKETED.search(head.text, 0, node.title.end + _LONGEST_TAG)
    label = tag[1] if tag else head.text[: head.pointers[0].start if head.pointers else 0]
    return bool(label) and "advert" in head.markers.of_label(label)


def _links_a_listing(node: Node) -> bool:
    """A feed or an index is where things are found, and is none of them. Nor is the query in a crawler's log."""
    link = node.head.pointers[0] if node.head.pointers and node.shape != "heading" else None
    if not link or not link.url:
        return False
    is_a_request = "?" in link.url and not link.is_link and bool(_QUERY.search(link.url))
    is_an_index = link.url.partition("?")[0].rstrip("/").endswith(_INDEXES) or ".com/trending" in link.url
    return is_a_request or (is_an_index and _is_a_plain_name(node.title.text))


def _is_a_plain_name(title: str) -> bool:
    return word_count(title) <= _WORDS_OF_A_NAME and not _SLUG.search(title)


def _is_back_issue(node: Node, called: str) -> bool:
    return bool(called) and node.shape != "heading" and is_back_issue(node.title.text, called, node.head.markers)


def _was_only_checked(found: Found) -> bool:
    """A site's front page or listing, after a line such as `I also checked:`."""
    node, parent = found.node, found.under[-1]
    if node.shape not in ("item", "row") or not node.head.pointers:
        return False
    link = node.head.pointers[0]
    if link.scheme != "url" or (is_specific(link) and not _SECTION_OF_A_SITE.search(link.identifier)):
        return False
    above = takewhile(lambda sibling: sibling is not node, parent.children[:_MOST_SIBLINGS])
    lead_in = [parent, *(sibling for sibling in above if sibling.shape == "paragraph")][-1]
    return node.head.markers.occurs("looked_at", lead_in.head.text)


def _is_doubtful(found: Found, groups: set[Node]) -> bool:
    """A paragraph that is a preface or does not open with its link, or a short heading beside the note's sections."""
    node = found.node
    if found.rule is Rule.HEADING_OVER_PROSE:
        return not node.head.markers.occurs("slot", node.head.text)
    if found.rule is Rule.HEADING_OVER_LINK:
        is_beside_sections = any(sibling in groups for sibling in found.under[-1].children)
        return node.level >= BELOW_ANY_HEADING or (is_beside_sections and not is_headline(node.title.text))
    if node.shape != "paragraph" or node.meanings:
        return False
    is_a_caption = _is_a_plain_name(node.head.text) or _is_in_the_preface(found, groups)
    return found.rule is not Rule.LINKED_TITLE or (is_a_caption and not node.children)


def _is_in_the_preface(found: Found, groups: set[Node]) -> bool:
    """Above all the sections that list entries."""
    parent = found.under[-1]
    return parent.level <= 1 and sum(child in groups for child in parent.children) > 1
