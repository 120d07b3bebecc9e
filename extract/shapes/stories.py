"""Sections that tell of one thing in prose. The heading is the entry, and not the sentences that link."""

import re
from collections import defaultdict
from collections.abc import Iterator

from netnew.extract.shapes.found import Found, Rule
from netnew.extract.shapes.signs import REMARKS, is_background, is_headline, names_a_kind, only_groups
from netnew.extract.tree.nodes import BELOW_ANY_HEADING, Node

_NAME = re.compile(r"[a-z][a-z\d]{3,}")
_FEWEST_THINGS = 2
_SHORTEST_SERIES = 3


def with_stories(linked: list[Found], root: Node) -> list[Found]:
    stories = list(_Search(linked).within(root, []))
    headings = {story.node for story in stories}
    return [found for found in linked if headings.isdisjoint(found.under)] + stories


class _Search:
    def __init__(self, linked: list[Found]) -> None:
        self.entries = {found.node for found in linked}
        self.held: dict[Node, list[Found]] = defaultdict(list)
        for found in linked:
            for above in found.under:
                self.held[above].append(found)

    def within(self, parent: Node, under: list[Node]) -> Iterator[Found]:
        under = [*under, parent]
        sections = [child for child in parent.children if child.shape == "heading"]
        others = [section for section in sections if section not in self.entries]
        prose = [section for section in others if _is_linking_prose(section, under[0], self.held[section])]
        stories = self._stories_among(sections, prose) if prose else set()
        for section in others:
            if section in stories:
                yield Found(section, under, Rule.STORY)
            elif section.meanings.isdisjoint(REMARKS) and not is_background(section):
                yield from self.within(section, under)

    def _stories_among(self, sections: list[Node], prose: list[Node]) -> set[Node]:
        """A heading is what those beside it are: among lists it heads a list, and among things it names one."""
        named = set(filter(_names_one_thing, prose))
        n_things = len(named) + len(self.entries.intersection(sections))
        n_lists = sum(bool(self.held[section]) for section in set(sections).difference(prose, self.entries))
        if n_things < _FEWEST_THINGS or n_things <= n_lists:
            return set()
        is_a_series = n_things >= _SHORTEST_SERIES and 2 * n_things >= len(sections)
        return set(prose) if is_a_series else named


def _is_linking_prose(section: Node, root: Node, inner: list[Found]) -> bool:
    is_a_plain_heading = not (section.meanings or section.head.pointers)
    opens_with_prose = bool(section.children) and section.children[0].shape == "paragraph"
    if not (is_a_plain_heading and opens_with_prose and any(child.head.pointers for child in section.children)):
        return False
    return not (_holds_several_things(section, inner) or only_groups(section, root) or _may_head_many_things(section))


def _holds_several_things(section: Node, inner: list[Found]) -> bool:
    """A list, two titled paragraphs, two papers, or a titled subsection."""
    has_a_list = any(found.node.shape != "paragraph" for found in inner)
    n_titled = sum(found.rule is not Rule.LINK_IN_SENTENCE for found in inner)
    papers = {pointer.identifier for child in section.children for pointer in child.head.pointers if pointer.is_citable}
    has_subsections = any(0 < child.level < BELOW_ANY_HEADING and child.title.text for child in section.children)
    return has_a_list or n_titled > 1 or len(papers) > 1 or has_subsections


def _may_head_many_things(section: Node) -> bool:
    """`Tools`, `Chips & funding` or `What caught my eye?`"""
    title = section.title.text
    is_a_rubric = " & " in title or title.endswith("?")
    return is_a_rubric or names_a_kind(section) or section.head.markers.occurs("many_things", title)


def _names_one_thing(section: Node) -> bool:
    """It is a headline, or a word of it stands in an address under it."""
    title = section.title.text
    addresses = " ".join(pointer.identifier for child in section.children for pointer in child.head.pointers).lower()
    return is_headline(title) or any(word in addresses for word in _NAME.findall(title.lower()))
