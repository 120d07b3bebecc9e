"""What a note shows of itself: its name, its stated subject, and how much of it is a list."""

from dataclasses import dataclass

from netnew.extract.fields.identifiers import Pointer, file_name_identifier, is_specific
from netnew.extract.markers import Markers
from netnew.extract.shapes.found import Found, Rule
from netnew.extract.shapes.names import is_outranked_by_file, name_in_path, name_of
from netnew.extract.shapes.signs import is_background, is_full_title, is_headline, is_link_line, reads_as_title
from netnew.extract.tree.nodes import Node
from netnew.extract.words import is_only_a_date

_PARTS_OF_A_PAPER = 2
_OPENING_LINES = 30
_SHORTEST_LIST = 3
_LONGEST_PART_NAME = 60
# A text about one thing yields such entries too, so they do not make it a list.
_WEAK_RULES = (
    Rule.HEADLINE,
    Rule.HEADING_OVER_PROSE,
    Rule.STORY,
    Rule.LINK_IN_SENTENCE,
    Rule.BARE_LINK,
    Rule.LIKE_ITS_SIBLINGS,
)


@dataclass(slots=True, frozen=True)
class Survey:
    nodes: list[Node]  # its outline in the order of the page, the root first
    path: str
    markers: Markers
    name: Node | None  # the line with its title
    called: str  # that title, else the words of its file's name
    subject: Pointer | None
    has_parts_of_a_paper: bool
    series: list[Found]  # what it would yield as a list
    listed: list[Found]  # those that are surely entries

    @property
    def root(self) -> Node:
        return self.nodes[0]

    @property
    def states_a_paper(self) -> bool:
        return bool(self.subject and self.subject.is_citable)

    @property
    def has_linked_name(self) -> bool:
        """A day or an issue's number may be a link too, but it names no thing."""
        is_linked = bool(self.name and self.name.head.pointers)
        return is_linked and (self.states_a_paper or not is_only_a_date(self.called))

    @property
    def others(self) -> list[Found]:
        """What it lists besides its own name."""
        return [found for found in self.listed if found.node is not self.name]


def survey(nodes: list[Node], path: str, series: list[Found], markers: Markers) -> Survey:
    root, listed = nodes[0], surely_listed(series)
    is_paper = _has_parts_of_a_paper(root, listed, markers)
    name = name_of(root, has_parts_of_a_paper=is_paper)
    if name and is_outranked_by_file(name, path):
        name = None
    called = (name.title.text or name.head.text) if name else name_in_path(path)
    if name and not listed and markers.of_label(called) and is_headline(name_in_path(path)):
        name, called = None, name_in_path(path)  # `Reading notes`, in a file that is named for what was read
        is_paper = is_paper or not any(map(is_a_thing, series))
    subject = _stated_subject(root, name, path, listed)
    return Survey(nodes, path, markers, name, called, subject, is_paper, series, listed)


def surely_listed(series: list[Found]) -> list[Found]:
    return [found for found in series if found.rule not in _WEAK_RULES and found.node.title.text]


def is_a_thing(found: Found) -> bool:
    return found.rule not in _WEAK_RULES or (found.node.shape == "heading" and is_full_title(found.node.title.text))


def share_of_text(found: list[Found], nodes: list[Node]) -> float:
    """Of the note's text, without its front matter and the headings above the entries."""
    inside = {node for each in found for node in each.node.walk()}
    front_matter = {child for child in nodes[0].children if child.shape == "line"}
    outside = [node for node in nodes if node not in inside and node.shape != "heading" and node not in front_matter]
    listed = sum([len(node.head.text) for node in inside])
    return listed / max(1, listed + sum([len(node.head.text) for node in outside]))


def _has_parts_of_a_paper(root: Node, listed: list[Found], markers: Markers) -> bool:
    """Headings and labels such as Method, Experiments and Authors, outside the entries of a list."""
    entries = {found.node for found in listed} if len(listed) > 1 else set()
    parts = set()
    pending = [root]
    for parent in pending:
        for node in parent.children:
            if node in entries:
                continue
            if node.children:
                pending.append(node)
            label = node.head.text[: node.head.value_start] or (
                node.head.text if node.shape == "heading" or node.children else ""
            )
            if 0 < len(label) < _LONGEST_PART_NAME and (part := markers.find("paper_part", label)):
                parts.add(part)
    return len(parts) >= _PARTS_OF_A_PAPER


def _stated_subject(root: Node, name: Node | None, path: str, listed: list[Found]) -> Pointer | None:
    """The link in the note's name, in its file's name, or on a line of its own near the top and above any list."""
    if identifier := file_name_identifier(path):
        return Pointer(identifier)
    opening = _opening_lines(root, name)[:_OPENING_LINES]
    if len(listed) >= _SHORTEST_LIST:
        opening = [node for node in opening if node.line < listed[_SHORTEST_LIST - 1].node.line]
    opening = [node for node in opening if node.shape != "row" or not node.children]  # a row of cells is a list's
    lines = [node for node in opening if node is name or is_link_line(node)]
    stated = [pointer for node in lines for pointer in node.head.pointers]
    if lines and lines[0] is opening[0] and not lines[0].head.spans and stated and "/" in stated[0].identifier:
        return stated[0]  # the note opens with a pasted address
    return next(filter(is_specific, stated), None)


def _opening_lines(parent: Node, name: Node | None) -> list[Node]:
    """Without references, and without sections that have a title of their own."""
    lines = []
    for node in parent.children[:_OPENING_LINES]:
        is_other_thing = node.shape == "heading" and node is not name and reads_as_title(node.title.text, 4)
        if not (is_background(node) or is_other_thing):
            lines += [node, *(_opening_lines(node, name) if node.shape == "heading" or not node.head.pointers else ())]
    return lines
