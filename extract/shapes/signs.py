"""Questions that several rules ask of a node."""

import re
from collections.abc import Iterator

from netnew.extract.fields.dates import has_date
from netnew.extract.fields.identifiers import Pointer, is_specific
from netnew.extract.markers import BACKGROUND, VERDICTS, normalise
from netnew.extract.tree.nodes import BELOW_ANY_HEADING, Node, is_only_title
from netnew.extract.words import has_coined_name, is_only_a_date, word_count

HOLDS_ENTRIES = VERDICTS | {"group"}
REMARKS = frozenset({"commentary", "summary", "related", "detail"})
LINK_FIELDS = frozenset({"link", "source"})
NOT_THE_SUBJECT = BACKGROUND | {"aside"}

_MAY_HOLD_LINKS = LINK_FIELDS | {"field", "detail"}
_MOST_WORDS_BESIDE_A_LINK = 5
_WORDS_OF_A_FULL_TITLE = 5
_MOST_WORDS_OF_A_KIND = 4
_MOST_WORDS_OF_A_PART = 3
_PLURAL = re.compile(r" [A-Za-z]+[^su\W]s$")
_COUNTED = re.compile(r"[(（]共? ?\d{1,3} ?(?:[条篇]|(?P<noun>[a-z]{4,10}))[)）]$")
_FEW_HAN = re.compile("[一-鿿]{2,4}")  # too few for a headline, and things have Latin names
_LINKS_IN_A_ROW = 3
_LINES_IN_A_LIST = 3


def reads_as_title(text: str, words: int) -> bool:
    return word_count(text) >= words or has_coined_name(text)


def is_headline(text: str) -> bool:
    """Long enough to name one thing, where `Tools` or `LLM serving` names a kind."""
    return word_count(text) >= (3 if has_coined_name(text) else 4)


def is_long_headline(heading: Node) -> bool:
    """Unlike `Top stories in chips today`, it can only name one thing."""
    title, markers = heading.title.text, heading.head.markers
    if word_count(title) < _WORDS_OF_A_FULL_TITLE:
        return False
    return not (markers.occurs("many_things", title) or markers.occurs("periodical", title))


def is_full_title(text: str) -> bool:
    """As papers are titled: `Name: What It Does`, or many words with capitals."""
    name, colon, rest = text.replace("：", ":").partition(":")
    if colon and word_count(name) <= 2 and name[:1].isascii() and word_count(rest) >= 3:
        return True
    words = [word for word in text.split() if word[0].isalpha()]
    return len(words) >= _WORDS_OF_A_FULL_TITLE and 3 * sum(word[0].isupper() for word in words) >= 2 * len(words)


def names_a_kind(heading: Node) -> bool:
    """`Featured Repositories` or `Tool of the week`: a place that is filled anew each time."""
    text = heading.title.text
    if states_a_count(heading):
        return True
    if word_count(text) > _MOST_WORDS_OF_A_KIND or has_coined_name(text):
        return False
    if _FEW_HAN.fullmatch(text):
        return True
    return (word_count(text) <= 2 and bool(_PLURAL.search(text))) or heading.head.markers.occurs("periodical", text)


def states_a_count(heading: Node) -> bool:
    """`Markets (12 stories)`"""
    count = _COUNTED.search(heading.head.text)
    return bool(count and (not count["noun"] or heading.head.markers.occurs("collection", count["noun"])))


def holds_parts_of_a_paper(heading: Node) -> bool:
    """A subheading such as `Method` or `Results` shows that it names one work."""
    names = (normalise(child.head.text) for child in heading.children if 0 < child.level < BELOW_ANY_HEADING)
    return any(
        name.endswith(part)
        for name in names
        if word_count(name) <= _MOST_WORDS_OF_A_PART and (part := heading.head.markers.find("paper_part", name))
    )


def is_titled_as_a_paper(node: Node) -> bool:
    return is_full_title(node.title.text) or holds_parts_of_a_paper(node)


def is_background(node: Node) -> bool:
    """References, contents, footers and the sources that were searched. What they link is only cited."""
    if node.shape != "heading":
        return not BACKGROUND.isdisjoint(node.meanings)
    if not node.meanings.isdisjoint(("related", "advert")):
        return True
    if "aside" in node.meanings and _lists_threads(node):
        return True
    if node.meanings.isdisjoint(("boilerplate", "footer", "source")):
        return False
    if "boilerplate" in node.meanings and not node.head.markers.of_label(node.head.text):  # `Pager's changelog`
        return not any(has_linked_title(each) or "link" in each.meanings for each in node.walk() if each.head.pointers)
    # `Index` above linked headings is a site's category, not a table of contents.
    return not any(child.shape == "heading" and child.head.pointers for child in node.children)


def _lists_threads(heading: Node) -> bool:
    """`Discussion`, over the names of the forums where the note itself is discussed."""
    names = [child.head.text for child in heading.children if child.head.pointers]
    n_forums = sum(heading.head.markers.occurs("channel", name) for name in names)
    return n_forums > 1 and not any(map(is_headline, names))


def only_groups(heading: Node, root: Node) -> bool:
    """A stock heading, a date or the note's own title: no entry, whatever stands under it."""
    head = heading.head
    if is_only_title(heading, root):
        return True
    if head.pointers:
        return False
    if not heading.title.text or is_only_a_date(heading.title.text):
        return True
    may_name_an_issue = heading.level == 1 or (
        heading is root.children[0] and head.markers.occurs("periodical", head.text)
    )
    return may_name_an_issue and has_date(head.text)


def has_linked_title(node: Node) -> bool:
    title = node.title
    for pointer in node.head.pointers if title.is_marked else ():
        if pointer.is_link and pointer.start < title.end and title.start < pointer.end:
            return True
    return False


def only_navigates(node: Node) -> bool:
    """A line of a table of contents, or a link to another page of the same notes."""
    for span in node.head.spans:
        leads_to_a_rubric = span.target.endswith(".md") and not is_full_title(node.title.text)
        leads_to_a_page = span.kind == "wiki" or leads_to_a_rubric or node.shape == "paragraph"
        if span.target.startswith("#") or (span.target and leads_to_a_page and span.start <= node.title.start):
            return True
    return False


def is_link_line(node: Node) -> bool:
    """A line that only says where something is: a link field, a row of links, or a link with a word or two."""
    head = node.head
    if not head.pointers or node.shape == "heading" or not NOT_THE_SUBJECT.isdisjoint(node.meanings):
        return False
    if not LINK_FIELDS.isdisjoint(node.meanings) or is_row_of_links(node):
        return True
    return not names_a_thing(node) and word_count(head.prose()) <= _MOST_WORDS_BESIDE_A_LINK


def names_a_thing(node: Node) -> bool:
    """Whether a list item, row or paragraph has a title of its own."""
    title = node.title
    if not title.text or node.shape == "line":
        return False
    if node.head.label_links and word_count(title.text) < 2 and not any(map(is_specific, node.head.pointers)):
        return False
    return title.is_marked or (node.shape != "paragraph" and reads_as_title(title.text, 3 if node.meanings else 2))


def link_lines(node: Node) -> list[Node]:
    """The children that say where their parent is. Lines that give several things are a list instead."""
    lines = [child for child in node.children if child.head.pointers and is_link_line(child)]
    if not lines:
        return lines
    titled = {line for line in lines if names_a_thing(line) and not is_row_of_links(line)}
    if len(lines) > 1 and (len(titled) > 1 or _are_several_things(lines, node)):
        return [line for line in lines if line.meanings - {"link"}]
    return lines if node.title.text else [line for line in lines if line not in titled]


def own_pointers(node: Node, before: Node | None = None) -> Iterator[Pointer]:
    """What a node's first line, its link lines and those of its stock subsections point at."""
    yield from node.head.pointers
    lines = set(link_lines(node)) if node.children else ()
    for child in node.children:
        if child is before:
            return
        is_continuation = child.shape == "line" and node.shape != "note" and BACKGROUND.isdisjoint(child.meanings)
        if is_continuation or child in lines:
            yield from child.head.pointers
        elif lists_sources(child, node) or (
            child.shape == "heading" and not child.meanings.isdisjoint(_MAY_HOLD_LINKS)
        ):
            inner = (
                [line for line in child.children if line.head.pointers]
                if "source" in child.meanings
                else link_lines(child)
            )
            yield from (pointer for line in inner for pointer in line.head.pointers)


def lists_sources(node: Node, parent: Node) -> bool:
    """`- Sources:` under a headline, with a link on each line under it."""
    is_a_label = "source" in node.meanings and node.shape == "item" and not node.head.value
    return is_a_label and is_headline(parent.title.text)


def is_row_of_links(node: Node) -> bool:
    """`[Back](…) | [Code](…) | [Paper](…)`"""
    if node.shape != "paragraph" or len(node.head.spans) < _LINKS_IN_A_ROW:
        return False
    links = [span for span in node.head.spans if span.kind == "link"]
    between = len(node.head.text) - sum(span.end - span.start for span in links)
    return len(links) >= _LINKS_IN_A_ROW and between <= 4 * len(links) and not reads_as_title(node.title.text, 5)


def _are_several_things(lines: list[Node], parent: Node) -> bool:
    """Two papers are, and so are three bare addresses under a heading that names a kind."""
    first = [line.head.pointers[0] for line in lines]
    if len({pointer.identifier for pointer in first if pointer.scheme == "arxiv"}) > 1:
        return parent.shape != "heading" or not is_headline(parent.title.text) or lines[0].shape != "paragraph"
    bare = [line for line in lines if not line.meanings and not line.head.spans]
    return len(bare) >= _LINES_IN_A_LIST and not reads_as_title(parent.title.text, 4)
