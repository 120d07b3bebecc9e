"""The nodes of a note's outline."""

from dataclasses import dataclass, field

from netnew.extract.markers import NOTHING, Meanings
from netnew.extract.tree.lines import Statement
from netnew.extract.tree.titles import UNTITLED, Title, title_of

BELOW_ANY_HEADING = 7  # the level of a bold line that stands as a heading; a label alone is one lower still
_TITLE_FIELDS = frozenset({"title", "other_title"})


@dataclass(slots=True, eq=False)
class Node:
    shape: str  # note, heading, item, row, paragraph, or line (which is never an entry)
    line: int
    head: Statement
    meanings: Meanings = NOTHING  # set where the whole node is labelled: a field, or a stock heading
    title_fills_line: bool = False
    level: float = 0
    is_numbered: bool = False
    follows_a_rule: bool = False  # a line across the page stands right above it
    children: list["Node"] = field(default_factory=list)
    counts: tuple[tuple[str, str], ...] = ()  # the name and text of each cell or front-matter field that may be a count
    _title: Title | None = None

    @property
    def title(self) -> Title:
        """Worked out when first asked for: most lines are never asked."""
        if self._title is None:
            is_field = not _TITLE_FIELDS.isdisjoint(self.meanings) and not self.head.pointers and self.shape != "row"
            fills_line = self.title_fills_line or is_field
            self._title = title_of(self.head, fills_line) if fills_line or self._may_have_title() else UNTITLED
        return self._title

    def mean(self, meanings: Meanings) -> None:
        """Makes it a stock heading, which names a part of a note and is no title."""
        self.meanings, self._title = meanings, UNTITLED

    def fill_line_with_title(self) -> None:
        self.title_fills_line, self._title = True, None

    def walk(self) -> list["Node"]:
        """It and all under it, in the order of the page."""
        nodes = [self]
        for child in self.children:
            if child.children:
                nodes += child.walk()
            else:
                nodes.append(child)
        return nodes

    def _may_have_title(self) -> bool:
        head = self.head
        if self.shape == "line":
            return "link" in self.meanings or not _TITLE_FIELDS.isdisjoint(self.meanings)
        is_running_prose = not (head.spans or head.pointers or head.meanings or head.text[:1] in '《“"')
        return self.shape != "paragraph" or not is_running_prose


def is_only_title(heading: Node, root: Node) -> bool:
    """Whether it is the note's one top-level heading. Those come last, as each holds all that follows it."""
    return heading.level == 1 and sum(child.level == 1 for child in root.children[-2:]) == 1
