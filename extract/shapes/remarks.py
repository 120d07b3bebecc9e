"""What reads as a headline by itself, but is only a remark beside the rest of its note."""

import re
from collections import Counter

from netnew.extract.shapes.found import Found, Rule
from netnew.extract.shapes.signs import HOLDS_ENTRIES, is_full_title
from netnew.extract.tree.nodes import Node
from netnew.extract.words import has_coined_name, is_task, word_count

# An author who links this many entries, and this share of all, links what they report.
_LINKED_BY_HABIT = 6
_LINKED_SHARE = 0.4
_CHARACTERS_OF_A_REPORT = 2000
_SHORTEST_LIST = 3
_LONG_SERIES = 8
_LONGEST_PROPERTY = 60
_KEY_AND_FIGURE = re.compile(r"([^:：]{2,16})(?:: |：)\d")


def without_remarks(found: list[Found], linked: list[Found], root: Node) -> list[Found]:
    """`found` are the note's unlinked entries."""
    if _are_questions([each for each in found if each.rule is Rule.HEADLINE]):
        found = [each for each in found if each.rule is not Rule.HEADLINE]
    links_by_habit = len(linked) >= _LINKED_BY_HABIT and len(linked) >= _LINKED_SHARE * len(linked + found)
    if links_by_habit:
        return _of_an_author_who_links(found, linked)
    if linked and found:  # beside those, sentences and figures are remarks, and their titles are contents
        titles = {each.node.title.text.lower() for each in linked}
        found = [each for each in found if not (_is_sentence(each) or _is_a_fact(each) or _repeats(each, titles))]
        if sum(len(node.head.text) for node in root.walk()) >= _CHARACTERS_OF_A_REPORT:
            found = _without_analysis(found, linked)
    if any(map(_is_bullet, found)) and _is_from_an_outliner(root):
        return [each for each in found if not _is_bullet(each) or is_full_title(each.node.title.text)]
    return found


def _of_an_author_who_links(found: list[Found], linked: list[Found]) -> list[Found]:
    """A headline counts only if its text has links and others are written the same way."""
    citing = [each for each in found if each.rule is Rule.HEADLINE and _heads_linking_prose(each.node)]
    levels = Counter(each.node.level for each in (*linked, *citing))
    for each in citing:
        if levels[each.node.level] >= _SHORTEST_LIST:
            each.rule = Rule.LIKE_ITS_SIBLINGS
    return [each for each in found if each.rule is not Rule.HEADLINE]


def _without_analysis(found: list[Found], linked: list[Found]) -> list[Found]:
    """A long report links its news, and goes on to discuss it under a few headings and bullets of any kind."""
    n_alike = Counter((each.node.shape, each.node.level) for each in found)
    lists = {(each.under[-1], each.node.shape) for each in linked}

    def is_listed(each: Found) -> bool:
        node, parent = each.node, each.under[-1]
        is_in_a_list = (parent, node.shape) in lists or bool(parent.meanings & HOLDS_ENTRIES)
        return is_in_a_list or n_alike[node.shape, node.level] >= _LONG_SERIES or is_full_title(node.title.text)

    return [each for each in found if each.rule is not Rule.HEADLINE or is_listed(each)]


def _heads_linking_prose(node: Node) -> bool:
    opening = node.children[:1] if node.shape == "heading" and word_count(node.title.text) >= 2 else []
    return any(child.shape == "paragraph" and child.head.pointers and not child.meanings for child in opening)


def _are_questions(headlines: list[Found]) -> bool:
    """A sheet of questions and answers reports nothing."""
    n_questions = sum(found.node.title.text.endswith(("?", "？")) for found in headlines)
    return n_questions >= _SHORTEST_LIST and 2 * n_questions >= len(headlines)


def _is_bullet(found: Found) -> bool:
    return found.rule is Rule.HEADLINE and found.node.shape == "item"


def _is_a_fact(found: Found) -> bool:
    """`Scanned: 212 new papers`"""
    node = found.node
    is_plain = _is_bullet(found) and not node.title.is_marked and not node.is_numbered
    fact = _KEY_AND_FIGURE.match(node.head.text) if is_plain else None
    return bool(fact and not has_coined_name(fact[1]))


def _repeats(found: Found, titles: set[str]) -> bool:
    return _is_bullet(found) and found.node.title.text.lower() in titles


def _is_sentence(found: Found) -> bool:
    return _is_bullet(found) and not found.node.title.is_marked and found.node.head.text.endswith((".", "。"))


def _is_from_an_outliner(root: Node) -> bool:
    items = (node.head for node in root.walk() if node.shape == "item")
    has_properties = any(":: " in node.head.text[:_LONGEST_PROPERTY] for node in root.walk() if node.shape == "line")
    return has_properties or any(
        is_task(head.text) or any(span.kind == "wiki" for span in head.spans) for head in items
    )
