"""Which nodes of an outline are entries. It goes by shape and stock words, never by author."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile

from netnew.extract.fields.dates import has_date
from netnew.extract.fields.identifiers import Pointer
from netnew.extract.markers import BACKGROUND, VERDICTS, Markers
from netnew.extract.tree.outline import BELOW_ANY_HEADING, Node, is_only_title
from netnew.extract.words import has_coined_name, word_count

_HOLDS_ENTRIES = VERDICTS | {"group"}
_ESSAY_PARTS = frozenset({"commentary", "summary", "related", "detail"})
_MAY_LEAD_A_LINK = VERDICTS | {"title", "link", "field"}
_RUNNING_PROSE_CHARACTERS = 600


@dataclass(slots=True, eq=False)
class Found:
    node: Node
    under: list[Node]  # the headings and items above it, outermost first
    is_linked: bool
    is_supported: bool = False  # it names its source, or stands among linked entries
    nested: set[Node] = field(default_factory=set)  # what stands inside it but is not its text


def find_entries(root: Node, markers: Markers) -> list[Found]:
    """The entries of an inbox note."""
    inner = _within(root, [])
    lines = (node.head.text for node in root.walk() if node.shape in ("paragraph", "line"))
    if sum(markers.opens("chatter", line) for line in lines) >= 3:  # a model thinking aloud lists much and means little
        return [
            _without_chatter(found)
            for found in inner
            if found.is_linked and not markers.opens("chatter", found.node.title.text)
        ]
    if whole := _one_subject(root, inner):
        return [whole]
    linked = sum(found.is_linked for found in inner)
    if linked >= 8 and linked * 3 >= len(inner):  # this author links what they report; the rest is remarks
        return [found for found in inner if found.is_linked or found.is_supported]
    return inner


def find_listed(node: Node, under: list[Node] | None = None) -> Iterator[Found]:
    """The entries of a living document or a queue, where every list item and row is one."""
    under = [*(under or []), node]
    for child in node.children:
        if (child.shape == "heading" and not child.head.pointers) or (child.shape == "item" and _lists_entries(child)):
            yield from find_listed(child, under)
        elif child.shape in ("heading", "item", "row") or _is_linked(child):
            is_contents = any(span.target.startswith("#") for span in child.head.spans) and not child.head.pointers
            if not is_contents and (child.title.text or child.head.pointers):
                yield Found(child, under, _is_linked(child))


def is_pointer_line(node: Node) -> bool:
    """A line that only says where the subject is: a link field, or a link with a word or two."""
    if not node.head.pointers or node.shape == "heading" or node.meanings & (BACKGROUND | {"aside"}):
        return False
    if node.meanings & {"link", "source"}:
        return True
    return not _is_linked(node) and word_count(node.head.prose()) <= 5


def _without_chatter(found: Found) -> Found:
    """The thinking runs on under a list item's last line, where markdown takes it for part of the item."""
    if found.node.shape in ("item", "paragraph"):
        found.nested = {child for child in found.node.children[1:] if not child.meanings}
    return found


def _one_subject(root: Node, inner: list[Found]) -> Found | None:
    """The whole note as one entry, if it is about one thing."""
    headings = [child for child in root.children if child.shape == "heading"]
    top = headings[0] if len(headings) == 1 and headings[0].level == 1 else root
    stated = [p for p in (*_own_pointers(root), *(_own_pointers(top) if top is not root else ())) if _is_specific(p)]
    linked = {found.node for found in inner if found.is_linked}
    fielded = [child for child in top.children if "title" in child.meanings]
    is_a_paper = any(pointer.is_citable for pointer in stated) and bool(top.title.text)
    is_a_paper = is_a_paper and (len(linked) <= 2 or _only_cites(top, linked))
    if (len(fielded) == 1 and linked == set(fielded)) or (stated and not linked) or is_a_paper:
        return Found(root, [], True)
    is_stock = [bool(child.meanings & _ESSAY_PARTS) for child in top.children if child.shape == "heading"]
    is_essay = not inner or (is_stock and is_stock[0] and 2 * sum(is_stock) > len(is_stock))
    named = next((node.title.text for node in (*root.children, top) if "title" in node.meanings or node is top), "")
    if is_essay and not linked and named and not has_date(named) and (top.children or top is root):
        return Found(root, [], False)
    return None


def _only_cites(paper: Node, linked: set[Node]) -> bool:
    """A named paper with its link on the first line: the bullets under it are remarks, whatever they link."""
    opens_with_link = (
        bool(paper.children) and paper.children[0].shape == "paragraph" and is_pointer_line(paper.children[0])
    )
    is_named = has_coined_name(paper.title.text) and not has_date(paper.head.text)
    return opens_with_link and is_named and all(node.shape == "item" and node in paper.children for node in linked)


def _within(node: Node, under: list[Node]) -> list[Found]:
    """The entries among the children of a node, supposing that it is no entry itself."""
    under = [*under, node]
    paragraphs = [child.head for child in node.children if child.shape == "paragraph"]
    is_listing = (
        sum(len(head.text) for head in paragraphs if not head.pointers or len(head.text) > 300)
        < _RUNNING_PROSE_CHARACTERS
    )
    is_remarks = any(_heads_remarks(above, under[0]) for above in under[-2:])
    own = _link_lines(node) if node.title.text and node.level != 1 else set()
    found: list[Found] = []
    for child in node.children:
        if child in own:
            continue
        if child.meanings & BACKGROUND and not (child.shape == "heading" and _heads_entries(child)):
            continue
        if child.shape == "heading":
            found += _section(child, under, is_remarks)
        elif child.shape == "item" and _lists_entries(child):
            found += _within(child, under)
        elif _is_linked(child) or (is_listing and _is_plain_listing(child, node)):
            found.append(Found(child, under, True))
        elif is_listing and not is_remarks and _is_unlinked_entry(child):
            found.append(Found(child, under, False))
    siblings = [entry for entry in found if entry.under[-1] is node]
    for shape in {entry.node.shape for entry in siblings if entry.is_linked}:
        for entry in siblings:
            entry.is_supported |= entry.node.shape == shape and entry.node.title.is_marked
    return found


def _heads_remarks(node: Node, root: Node) -> bool:
    """`Summary` heads remarks on a note's entries; as the title of a note with no sections, it heads the entries."""
    if not node.meanings & _ESSAY_PARTS or node.meanings & _HOLDS_ENTRIES:
        return False
    return not is_only_title(node, root) or any(child.shape == "heading" for child in node.children)


def _section(section: Node, under: list[Node], is_remarks: bool) -> list[Found]:
    """A heading as an entry, or the entries that it groups."""
    inner = _within(section, under)
    linked = [found for found in inner if found.is_linked]
    if _only_groups(section, under[0], linked):
        return inner
    listed = [found for found in linked if found.node.shape != "heading" and not _is_in_subsection(found, section)]
    stated = {pointer.identifier for pointer in _own_pointers(section)}
    below = [found for found in linked if found.node.shape == "heading" or _is_in_subsection(found, section)]
    others = [found for found in below if not any(p.identifier in stated for p in _own_pointers(found.node))]

    leading = _own_pointers(section, before=listed[0].node if listed else None)
    if section.head.pointers or any(map(_is_specific, leading)) or (stated and not listed and not others):
        return [Found(section, under, True, nested={found.node for found in others}), *others]
    if others or len(listed) > 1 or (listed and _stands_apart(listed[0].node, section)):
        return inner

    body = [child for child in section.children if child.shape != "heading"]
    names_source = any(child.meanings & {"source", "link"} for child in body)
    headlines = [found for found in inner if found.node.shape == "heading" or _is_headline(found.node)]
    if not names_source and not listed and inner and len(headlines) * 2 >= max(len(inner), len(body)):
        return inner
    if is_remarks and not names_source:
        return listed
    is_bare_bold_line = section.level >= BELOW_ANY_HEADING and not section.children
    return [] if is_bare_bold_line else [Found(section, under, bool(listed), names_source)]


def _only_groups(section: Node, root: Node, linked: list[Found]) -> bool:
    """A stock heading, or the note's own title."""
    if section.level == 1 and (has_date(section.head.text) or is_only_title(section, root)):
        return True
    return not section.head.pointers and (not section.title.text or (section.level == 1 and bool(linked)))


def _is_in_subsection(found: Found, section: Node) -> bool:
    """Under a heading that lists entries. What stands under `Links` or `Abstract` is the section's own."""
    below = found.under[found.under.index(section) + 1 :]
    return any(node.shape == "heading" and (node.title.text or node.meanings & _HOLDS_ENTRIES) for node in below)


def _own_pointers(node: Node, before: Node | None = None) -> Iterator[Pointer]:
    """What a node's first line, link fields and link-only lines point at."""
    yield from node.head.pointers
    if not node.children:
        return
    link_lines = _link_lines(node)
    for child in takewhile(lambda child: child is not before, node.children):
        is_continuation = child.shape == "line" and node.shape in ("item", "row") and not child.meanings & BACKGROUND
        if is_continuation or child in link_lines:
            yield from child.head.pointers
        elif child.shape == "heading" and child.meanings & {"link", "source"}:
            linking = [line for line in child.children if line.head.pointers]
            yield from linking[0].head.pointers if len(linking) == 1 else ()


def _link_lines(node: Node) -> set[Node]:
    """The children that only say where their parent is. Those that give several papers are a list instead."""
    lines = [child for child in node.children if child.head.pointers and is_pointer_line(child)]
    if not lines:
        return set()
    titled = [line for line in lines if _is_linked(line)]
    papers = {p.identifier for line in lines for p in line.head.pointers[:1] if p.scheme == "arxiv"}
    if len(papers) > 1 or len(titled) > 1:
        return {line for line in lines if line.shape not in ("item", "row") or line.meanings - {"link"}}
    return set(lines) if node.title.text else set(lines) - set(titled)


def _is_specific(pointer: Pointer) -> bool:
    """Not a site's front page or section."""
    return (
        pointer.scheme != "url"
        or pointer.identifier.count("/") > 1
        or any(c in pointer.identifier.partition("/")[2] for c in "-?0123456789")
    )


def _is_linked(node: Node) -> bool:
    """A list item, row or paragraph that gives both a title and where to find it."""
    if node.shape in ("line", "heading", "note") or not node.title.text or not (node.head.pointers or node.children):
        return False
    if not node.meanings <= _MAY_LEAD_A_LINK:
        return False
    if node.shape == "paragraph" and not (node.title.is_marked and node.meanings <= VERDICTS | {"title"}):
        return False
    if node.shape == "paragraph" and _is_within_a_sentence(node):
        return False
    if node.head.label_links and word_count(node.title.text) < 2 and not any(map(_is_specific, node.head.pointers)):
        return False
    if not (node.title.is_marked or _reads_as_title(node.title.text, 3 if node.meanings else 2)):
        return False
    return bool(node.head.pointers) or next(_own_pointers(node), None) is not None


def _is_within_a_sentence(node: Node) -> bool:
    return node.head.text[node.title.end : node.title.end + 3].lstrip(",")[1:2].islower()


def _is_plain_listing(node: Node, parent: Node) -> bool:
    """A line of plain text that is a title and then its link, or a list item that is only an id."""
    pointers = node.head.pointers
    if node.shape in ("item", "row") and not node.meanings - {"link"}:
        return any(
            pointer.is_citable or (_is_specific(pointer) and not node.meanings) for pointer in _own_pointers(node)
        )
    if parent.title.text and parent.level > 1:  # under a title, it is a sentence about that
        return False
    is_adjacent = pointers and min(abs(pointers[0].start - node.title.end), pointers[0].start) < 12
    return (
        node.shape == "paragraph"
        and not node.meanings
        and bool(is_adjacent)
        and not node.head.spans
        and _reads_as_title(node.title.text, 3)
    )


def _is_unlinked_entry(node: Node) -> bool:
    if node.shape == "row":
        return "title" in node.meanings and bool(node.title.text)
    if node.shape not in ("item", "paragraph") or node.meanings - VERDICTS - {"title"}:
        return False
    if any(span.target.startswith("#") for span in node.head.spans):  # a table of contents
        return False
    if node.shape == "paragraph" and "dispute" in node.meanings:  # a callout that names what it warns of
        return word_count(node.title.text) <= 3 and has_coined_name(node.title.text)
    if node.shape == "paragraph":
        return "title" in node.meanings or (node.title.is_marked and _reads_as_title(node.title.text, 4))
    is_count = node.title.text.replace("：", ":").rpartition(":")[2].strip().isdigit()
    return not is_count and _reads_as_title(node.title.text, 5 if node.head.text.endswith("。") else 3)


def _lists_entries(item: Node) -> bool:
    """A list item that only names the group of the items under it."""
    linked = [child for child in item.children if _is_linked(child) and not child.meanings]
    if item.head.pointers or item.meanings & BACKGROUND:
        return False
    return len(linked) > 1 or bool(item.meanings & _HOLDS_ENTRIES and not item.head.value and item.children)


def _heads_entries(section: Node) -> bool:
    """`Index` above linked headings is a site's category, not a table of contents."""
    return "related" not in section.meanings and any(
        child.shape == "heading" and child.head.pointers for child in section.children
    )


def _is_headline(node: Node) -> bool:
    return node.shape == "row" or (node.title.is_marked and _reads_as_title(node.title.text, 5))


def _reads_as_title(text: str, words: int) -> bool:
    return word_count(text) >= words or has_coined_name(text)


def _stands_apart(node: Node, section: Node) -> bool:
    """Whether the only linked thing under a heading is an entry of its own, and not the heading's link."""
    if "title" in node.meanings:
        return True
    name = section.title.text.replace("：", ":").partition(":")[0].lower()
    if node.meanings or node.title.text.lower().partition(":")[0] == name:
        return False
    if (
        word_count(section.title.text) < 3
        and not has_coined_name(section.title.text)
        and word_count(node.title.text) > 3
    ):
        return True
    others = [child for child in section.children if child is not node]
    if any(child.meanings & (VERDICTS | {"source", "summary", "venue"}) for child in others):
        return False
    return all(
        word_count(child.head.text) < 6 or (child.shape == node.shape and child.title.is_marked) for child in others
    )
