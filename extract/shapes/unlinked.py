"""The entries that give no link. Most such lines are remarks, so each needs a sign of its own."""

import re

from netnew.extract.markers import VERDICTS
from netnew.extract.shapes.found import Found, Rule
from netnew.extract.shapes.linked_lines import holds_little_prose
from netnew.extract.shapes.names import is_periodical
from netnew.extract.shapes.remarks import without_remarks
from netnew.extract.shapes.signs import (
    HOLDS_ENTRIES,
    LINK_FIELDS,
    REMARKS,
    has_linked_title,
    holds_parts_of_a_paper,
    is_background,
    is_full_title,
    is_headline,
    is_long_headline,
    names_a_kind,
    only_groups,
    only_navigates,
    reads_as_title,
)
from netnew.extract.tree.nesting import is_numbered
from netnew.extract.tree.nodes import BELOW_ANY_HEADING, Node, is_only_title
from netnew.extract.tree.titles import inline_source
from netnew.extract.words import has_coined_name, is_repository, is_task, word_count

_MAY_LABEL = VERDICTS | {"title"}
_SENTENCE = re.compile(r"[，。；]|; |\.$")
_ENDS_A_QUOTATION = ("。”", ".”", '."')
_LONGEST_STATUS = 60
_BEFORE_A_STATUS = re.compile(" [-–—] |: |：|——")
_SHORTEST_LIST = 3
_ASIDE = re.compile(r"[(（].*")
_WORDS_OF_A_STATEMENT = 4
_WORDS_OF_A_SURE_HEADLINE = 6
_MOST_SIBLINGS = 30
_MANY_CHAPTERS = 6
_KEYWORD_SHARE = 0.8


def find_unlinked(root: Node, linked: list[Found]) -> list[Found]:
    return without_remarks(_Search(linked).within(root, []), linked, root)


class _Search:
    def __init__(self, linked: list[Found]) -> None:
        self.entries = {found.node for found in linked}
        self.groups = {above for found in linked for above in found.under}

    def within(self, node: Node, under: list[Node]) -> list[Found]:
        under = [*under, node]
        others = [child for child in node.children if child not in self.entries]
        if not others:
            return []
        linked_shapes = {(child.shape, child.level) for child in node.children if child in self.entries}
        is_remarks = any(_heads_remarks(above, under[0]) for above in under[-2:])
        may_list = not is_remarks and holds_little_prose(node) and not _is_outliner_page(others)
        beside_groups = not self.groups.isdisjoint(others)
        found = []
        for child in others:
            if child.meanings and is_background(child):
                continue
            among_linked = (child.shape, child.level) in linked_shapes
            if child in self.groups or _only_groups(child, under[0]):
                found += self.within(child, under)
            elif child.shape == "heading":
                found += self._in_section(child, under, among_linked, is_remarks, beside_groups)
            elif may_list and (rule := _rule_for_line(child, among_linked)):
                found.append(Found(child, under, rule))
        if found and any(map(_tells_a_story, under[-2:])):
            found = [each for each in found if each.rule is not Rule.HEADLINE or each.node.shape != "item"]
        return _by_majority(found, others, under) if found and ("item", 0) not in linked_shapes else found

    def _in_section(
        self, heading: Node, under: list[Node], among_linked: bool, is_remarks: bool, beside_groups: bool
    ) -> list[Found]:
        """A heading as an entry, or the headlines that it groups."""
        if _names_a_source(heading):
            return [Found(heading, under, Rule.NAMED_SOURCE)]
        if _fills_a_template(heading):
            return [Found(heading, under, Rule.TEMPLATE_SECTION)]
        if holds_parts_of_a_paper(heading) and not _names_a_list(heading):
            return [Found(heading, under, Rule.HEADLINE)]
        inner = self.within(heading, under)
        body = [child for child in heading.children if child.shape != "heading"]
        headlines = [found for found in inner if _stands_out(found)]
        if _names_a_part(heading) or (beside_groups and not among_linked and _is_part_of_a_report(heading, under[-1])):
            return headlines
        is_a_group = _names_a_list(heading) or (
            beside_groups and not among_linked and not is_headline(heading.title.text)
        )
        holds_headlines = inner and 2 * len(headlines) >= max(len(inner), len(body))
        is_next_in_a_series = among_linked and is_numbered(heading) and reads_as_title(heading.title.text, 6)
        if is_a_group or (holds_headlines and not is_next_in_a_series and not _are_its_chapters(inner, heading)):
            return inner
        if heading.head.text.endswith((":", "：")) or _stands_among_stock_headings(heading, under[-1]):
            return headlines
        if heading.head.markers.occurs("of_the_subject", heading.head.text):  # `What this paper solves`
            return []
        if is_remarks or _is_empty(heading) or _says_nothing_today(heading):
            return []
        if heading.meanings & VERDICTS:
            return [Found(heading, under, Rule.LABELLED)]
        is_alike = among_linked and reads_as_title(heading.title.text, 4)
        return [Found(heading, under, Rule.LIKE_ITS_SIBLINGS if is_alike else Rule.HEADLINE)]


def _fills_a_template(heading: Node) -> bool:
    """A title over the same subheadings as other titles have."""
    parts = [child for child in heading.children if 0 < child.level < BELOW_ANY_HEADING]
    is_template = sum("field" in part.meanings for part in parts) > 1 and not any(part.title.text for part in parts)
    has_prose = any(line.shape == "paragraph" for part in parts for line in part.children)  # lists alone are groups
    return is_template and has_prose and not _names_a_list(heading)


def _names_a_list(heading: Node) -> bool:
    """A kind of thing, or the issue itself."""
    title = heading.title.text
    is_the_issue = heading.level == 1 and heading.head.markers.occurs("periodical", title)
    return is_the_issue or names_a_kind(heading)


def _names_a_part(heading: Node) -> bool:
    """A few plain words over a list of keywords, or over nothing but a footer."""
    if heading.meanings or is_full_title(heading.title.text):
        return False
    if heading.children and all("footer" in child.meanings for child in heading.children):
        return True
    lines = [node for node in heading.walk() if node.shape != "heading"]
    n_keywords = sum(node.shape == "item" and word_count(node.head.text) < _WORDS_OF_A_STATEMENT for node in lines)
    are_keywords = n_keywords >= max(_SHORTEST_LIST, _KEYWORD_SHARE * len(lines))
    return are_keywords and not reads_as_title(heading.title.text, 4)


def _is_part_of_a_report(heading: Node, parent: Node) -> bool:
    """It holds only bullets, several of the headings beside it are stock, and it is not titled as a paper is."""
    if len(heading.children) < 2 or any(child.shape != "item" for child in heading.children):
        return False
    n_stock = sum(child.shape == "heading" and not child.title.text for child in parent.children[:_MOST_SIBLINGS])
    return n_stock >= _SHORTEST_LIST and not heading.meanings and not is_full_title(heading.title.text)


def _tells_a_story(heading: Node) -> bool:
    """A long headline and a paragraph. The bullets that follow are its details."""
    opens_with_prose = heading.level > 1 and bool(heading.children) and heading.children[0].shape == "paragraph"
    return opens_with_prose and is_long_headline(heading)


def _are_its_chapters(inner: list[Found], heading: Node) -> bool:
    """Many short, plain headings under the name of a thing."""
    if len(inner) < _MANY_CHAPTERS or not has_coined_name(heading.title.text):
        return False
    n_plain = sum(each.node.shape == "heading" and not reads_as_title(each.node.title.text, 4) for each in inner)
    return 2 * n_plain > len(inner)


def _by_majority(found: list[Found], siblings: list[Node], under: list[Node]) -> list[Found]:
    """The items of one list are all of a kind: if most read as headlines, so do the others, and if few, none."""
    items = [node for node in siblings if node.shape == "item" and node.meanings <= {"field"}]
    taken = {each.node: each.rule for each in found}
    n_taken = sum(item in taken for item in items)
    if len(items) < _SHORTEST_LIST or not n_taken:
        return found
    if 2 * n_taken < len(items):
        return [each for each in found if each.rule is not Rule.HEADLINE or each.node not in items]
    rest = [item for item in items if item not in taken and _is_set_as_a_title(item) and not only_navigates(item)]
    return found + [
        Found(item, under, Rule.HEADLINE) for item in rest if item.title.text and not _says_nothing_today(item)
    ]


def _is_set_as_a_title(item: Node) -> bool:
    return item.title.is_marked or (item.is_numbered and is_headline(item.title.text) and not item.meanings)


def _rule_for_line(node: Node, among_linked: bool) -> Rule | None:
    is_next_number = among_linked and node.is_numbered and node.title.is_marked and bool(node.title.text)
    if node.shape == "line" or not node.meanings <= _MAY_LABEL or not (is_next_number or _has_a_title(node)):
        return None
    if has_linked_title(node) or only_navigates(node) or _says_nothing_today(node):
        return None
    if _names_a_source(node):
        return Rule.NAMED_SOURCE
    if among_linked and node.title.is_marked:
        return Rule.LIKE_ITS_SIBLINGS
    return Rule.LABELLED if node.meanings and node.shape != "row" else Rule.HEADLINE


def _has_a_title(node: Node) -> bool:
    title = node.title
    if title.is_in_prose or not title.text:
        return False
    if node.shape == "row":
        return "title" in node.meanings and not _SENTENCE.search(node.head.text)
    if "title" in node.meanings:
        return (is_headline(title.text) and node.line > 1) or not is_periodical(title.text, node.head.markers)
    if node.shape == "paragraph" and "dispute" in node.meanings:  # a callout that names what it warns of
        return word_count(title.text) <= 3 and has_coined_name(title.text)
    if node.shape == "paragraph":
        return title.is_marked and reads_as_title(title.text, 4) and not node.head.text.endswith(_ENDS_A_QUOTATION)
    if title.is_marked and is_repository(title.text):
        return True
    if not title.is_marked and node.head.markers.opens("first_person", title.text):
        return False
    is_count = node.head.text.replace("：", ":").rpartition(":")[2].strip().isdigit()
    return not is_count and reads_as_title(title.text, 5 if node.head.text.endswith("。") else 3)


def _names_a_source(node: Node) -> bool:
    head = node.head
    if node.shape != "heading" and inline_source(head.text, head.markers)[0] < len(head.text):
        return True
    fields = (child for child in node.children if child.shape != "heading" and child.meanings & LINK_FIELDS)
    return any(not field.head.text.startswith("id::") for field in fields)  # which Logseq gives any block


def _stands_among_stock_headings(heading: Node, parent: Node) -> bool:
    """Where most headings name a part of the note, a short one that is not known does too."""
    if reads_as_title(heading.title.text, _WORDS_OF_A_SURE_HEADLINE) or heading.meanings & VERDICTS:
        return False
    siblings = [child for child in parent.children[:_MOST_SIBLINGS] if child.shape == "heading"]
    n_stock = sum(not sibling.title.text or names_a_kind(sibling) for sibling in siblings)
    return n_stock > 2 and 2 * n_stock >= len(siblings)


def _is_empty(heading: Node) -> bool:
    """A bold line or a short heading with nothing under it."""
    is_a_title = 1 < heading.level < BELOW_ANY_HEADING and reads_as_title(_ASIDE.sub("", heading.title.text), 3)
    return not heading.children and not is_a_title


def _says_nothing_today(node: Node) -> bool:
    """By itself or in its one line. Under a short name, that line may first list where its author looked."""
    statuses = [node.head.text]
    if len(node.children) == 1:
        line = node.children[0].head.text
        statuses.append(line if is_headline(node.title.text) else _BEFORE_A_STATUS.split(line)[-1])
    return any(len(status) < _LONGEST_STATUS and node.head.markers.occurs("nothing", status) for status in statuses)


def _stands_out(found: Found) -> bool:
    node = found.node
    is_marked_headline = node.title.is_marked and reads_as_title(node.title.text, 5)
    return found.rule is Rule.NAMED_SOURCE or node.shape in ("heading", "row") or is_marked_headline


def _only_groups(node: Node, root: Node) -> bool:
    if node.shape == "heading":
        return only_groups(node, root) or bool(node.head.pointers)
    return node.shape == "item" and bool(node.meanings & HOLDS_ENTRIES) and not node.head.value


def _heads_remarks(node: Node, root: Node) -> bool:
    """`Summary` heads remarks on a note's entries; as the title of a note with no sections, it heads the entries."""
    if node.meanings.isdisjoint(REMARKS) or node.meanings & HOLDS_ENTRIES:
        return False
    return not is_only_title(node, root) or any(child.shape == "heading" for child in node.children)


def _is_outliner_page(siblings: list[Node]) -> bool:
    """Where there are chores or links to pages among the bullets, a bullet is just a thought."""
    return any(
        is_task(node.head.text) or any(span.kind in ("task", "wiki") for span in node.head.spans)
        for node in siblings
        if node.shape == "item" and not node.meanings
    )
