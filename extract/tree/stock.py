"""Stock headings: those that name a part of a note, such as `Method` or `Tools`, and so are no entry's title."""

from collections import defaultdict
from itertools import takewhile

from netnew.extract.markers import NOTHING, VERDICTS, Markers
from netnew.extract.tree.nodes import Node
from netnew.extract.words import word_count

_TEMPLATE = frozenset({"field"})
_MOST_TEMPLATE_WORDS = 5
_WORDS_OF_A_TITLE = 4


def mark_stock_headings(root: Node, markers: Markers, *, is_card: bool) -> None:
    """Known words make a heading stock, and so does standing under several others, as a template's do."""
    unknown: dict[str, list[tuple[Node, Node]]] = defaultdict(list)
    is_about_one_thing = is_card or any(map(_gives_only_a_source, root.children))
    pending = [root]
    for parent in pending:
        for node in parent.children:
            if node.shape == "heading":
                pending.append(node)
                may_be_a_title = is_about_one_thing or word_count(node.head.text) >= _WORDS_OF_A_TITLE
                if not _mark_known(node, markers, is_subject=node.level == 1 and may_be_a_title):
                    unknown[node.head.text].append((parent, node))
    for places in unknown.values():
        if len(places) > 1 and _is_template(places):
            for _, node in places:
                node.mean(_TEMPLATE)


def _mark_known(node: Node, markers: Markers, *, is_subject: bool) -> bool:
    """`Top Models` heads a group; `Causal Foundation Models` above a link is a title."""
    stock = NOTHING if node.head.pointers else markers.of_heading(node.head.text)
    if not stock:
        return False
    if not (stock & VERDICTS or markers.of_label(node.head.text)):
        # A source below a list of titles is the note's footer, not the heading's.
        lead = takewhile(lambda child: not _is_titled_item(child), node.children)
        if is_subject or any(map(_gives_only_a_source, lead)):
            return False
    node.mean(stock)
    return True


def _is_template(places: list[tuple[Node, Node]]) -> bool:
    """One paper may be listed twice, but then it has the same link both times."""
    first = places[0][1]
    if first.head.pointers or word_count(first.head.text) > _MOST_TEMPLATE_WORDS:
        return False
    links = [
        next((child.head.pointers[0].identifier for child in node.children if child.head.pointers), None)
        for _, node in places
    ]
    return len({parent for parent, _ in places}) > 1 and (links[0] is None or links[0] != links[1])


def _is_titled_item(node: Node) -> bool:
    return node.shape == "item" and not node.meanings and node.title.is_marked


def _gives_only_a_source(node: Node) -> bool:
    if node.meanings & {"link", "source"}:
        return node.shape != "heading" and ("source" in node.meanings or word_count(node.title.text) < 3)
    return node.shape == "paragraph" and bool(node.head.pointers) and word_count(node.head.prose()) < 3
