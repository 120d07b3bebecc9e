"""An entry as the rules find it, and the rules' names."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from netnew.extract.tree.nodes import Node


class Rule(StrEnum):
    """docs/knowledge-base.md has an example of each."""

    WHOLE_NOTE = "whole_note"
    NOTE_IN_SECTIONS = "note_in_sections"
    CARD = "card"
    LISTED = "listed"
    LINKED_HEADING = "linked_heading"
    HEADING_OVER_LINK = "heading_over_link"
    HEADING_OVER_PROSE = "heading_over_prose"
    STORY = "story"
    LINKED_TITLE = "linked_title"
    TITLE_WITH_LINK = "title_with_link"
    LINK_IN_SENTENCE = "link_in_sentence"
    BARE_LINK = "bare_link"
    NAMED_SOURCE = "named_source"
    LABELLED = "labelled"
    TEMPLATE_SECTION = "template_section"
    TITLE_OF_A_WORK = "title_of_a_work"
    LIKE_ITS_SIBLINGS = "like_its_siblings"
    HEADLINE = "headline"


@dataclass(slots=True, eq=False)
class Found:
    node: Node
    under: list[Node]  # the note, and the headings and items above it, outermost first
    rule: Rule
    nested: frozenset[Node] = frozenset()  # what stands inside it but is not its text
    cited: frozenset[Node] = frozenset()  # what stands inside it but is about another thing
    lead: Node | None = None  # the line with its title, where the rule has chosen one


def lists_among(series: Iterable[Found]) -> list[list[Found]]:
    """The list items among them, gathered by what they stand under."""
    lists: dict[Node, list[Found]] = defaultdict(list)
    for found in series:
        if found.node.shape == "item":
            lists[found.under[-1]].append(found)
    return list(lists.values())
