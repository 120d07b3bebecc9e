"""Papers, books and films that are listed by their titles alone."""

from collections.abc import Iterator

from netnew.extract.shapes.found import Found, Rule, lists_among
from netnew.extract.shapes.signs import REMARKS, is_background, is_full_title, is_long_headline, only_navigates
from netnew.extract.tree.nodes import Node
from netnew.extract.words import language_of, word_count

_SHORTEST_SERIES = 3
_WORDS_OF_A_TITLE = 2
_MOST_WORDS_OF_A_TITLE = 20
_MOST_WORDS_OF_A_SHELF = 2
_ENDS_OF_A_SENTENCE = (".", "。", ":", "：", '"', "”")


def with_works(series: list[Found], root: Node) -> list[Found]:
    """`series` is what the other rules found. A short heading that holds works was only their group's name."""
    sure = {found.node for found in series if found.rule is not Rule.HEADLINE or _heads_one_thing(found.node)}
    works = _works_beside(sure, root)
    if not works:
        return series
    taken = {found.node: found for found in works}
    groups = {above for found in works for above in found.under}
    kept = [found for found in series if found.node not in taken and found.node not in groups]
    return [found for found in (*kept, *taken.values()) if taken.keys().isdisjoint(found.under)]


def _works_beside(entries: set[Node], root: Node) -> list[Found]:
    unlinked = list(_unlinked_lines(root, [], entries))
    if not unlinked:
        return []
    known_titles = {node.title.text.lower() for node in entries}
    lines = [found for found in unlinked if found.node.title.text.lower() not in known_titles]
    books_and_films = [found for found in lines if _is_a_book(found.node) or _stands_on_a_shelf(found)]
    return _papers(lines, len(entries)) + books_and_films


def _heads_one_thing(node: Node) -> bool:
    return node.shape == "heading" and is_long_headline(node)


def _unlinked_lines(parent: Node, under: list[Node], entries: set[Node]) -> Iterator[Found]:
    under = [*under, parent]
    for child in parent.children:
        if child in entries or (child.meanings and (is_background(child) or child.meanings & REMARKS)):
            continue
        may_be_a_work = child.shape == "item" or (child.shape == "paragraph" and "《" in child.head.text)
        if may_be_a_work and not child.head.pointers and child.title.text and not only_navigates(child):
            yield Found(child, under, Rule.TITLE_OF_A_WORK)
        if child.children:
            yield from _unlinked_lines(child, under, entries)


def _papers(lines: list[Found], n_others: int) -> list[Found]:
    """The lists in which half the items or more are titled as papers are, unless other entries far outnumber those."""
    papers: list[Found] = []
    n_titles = 0
    for items in lists_among(lines):
        n_titled = sum(_is_a_papers_title(found.node) for found in items)
        if 2 * n_titled >= len(items):
            n_titles += n_titled
            papers += [found for found in items if _is_an_english_title(found.node)]
    return papers if n_titles >= max(_SHORTEST_SERIES, n_others / 2) else []


def _is_an_english_title(item: Node) -> bool:
    title, text = item.title.text, item.head.text
    fills_the_line = not text.endswith(_ENDS_OF_A_SENTENCE) and 3 * len(title) > len(text)
    is_english = language_of(title) == "en" and title[0].isupper()
    return fills_the_line and is_english and _WORDS_OF_A_TITLE <= word_count(title) <= _MOST_WORDS_OF_A_TITLE


def _is_a_papers_title(item: Node) -> bool:
    """Not a term and what it means: `Name: …` and `Name - …` count by their second halves."""
    last_part = item.title.text.replace(" - ", ": ").rpartition(": ")[2]
    return not item.meanings and is_full_title(last_part) and _is_an_english_title(item)


def _is_a_book(line: Node) -> bool:
    """`《Title》`, and no sentence that goes on from it."""
    text, title = line.head.text, line.title
    return title.is_marked and text.endswith("》", 0, title.end) and not text[title.end : title.end + 1].isalpha()


def _stands_on_a_shelf(found: Found) -> bool:
    """A bold or quoted title, under a heading such as Books or Watching."""
    item, shelf = found.node, found.under[-1].head
    is_titled = item.shape == "item" and item.title.is_marked and not item.meanings
    if not is_titled or word_count(shelf.text) > _MOST_WORDS_OF_A_SHELF:
        return False
    return shelf.markers.occurs("shelf", shelf.text) and not shelf.markers.is_highlight(shelf.text)
