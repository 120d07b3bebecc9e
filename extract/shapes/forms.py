"""What a note is: about one thing, a list, or a model thinking aloud."""

from difflib import SequenceMatcher
from enum import StrEnum
from itertools import takewhile

from netnew.extract.fields.dates import has_date
from netnew.extract.fields.identifiers import Pointer, file_name_identifier, is_specific
from netnew.extract.markers import Markers, normalise
from netnew.extract.shapes.found import Found, Rule
from netnew.extract.shapes.names import is_numbered_issue, is_periodical, name_in_path, name_of
from netnew.extract.shapes.signs import is_background, is_full_title, is_headline, is_link_line, reads_as_title
from netnew.extract.tree.nodes import Node
from netnew.extract.words import has_coined_name, is_only_a_date, language_of, word_count

_LINES_OF_CHATTER = 3
_PARTS_OF_A_PAPER = 2
_OPENING_LINES = 30
_LONGEST_PART_NAME = 60
# A note is a list if its entries hold this share of its text. One that says what it is about needs the larger.
_LISTED_SHARE = 0.25
_LISTED_SHARE_DESPITE_A_SUBJECT = 0.6
_LONG_LIST = 8
_FEWEST_CHAPTERS = 4
_WORDS_OF_A_SLUG = 3
_FULL_TITLE_WORDS = 7  # a date or a word such as `daily` in so long a name is part of a title
_ALIKE = 0.6
_TITLED_SHARE = 0.7
_WEAK_RULES = (Rule.HEADLINE, Rule.HEADING_OVER_PROSE, Rule.LINK_IN_SENTENCE, Rule.BARE_LINK, Rule.LIKE_ITS_SIBLINGS)


class Form(StrEnum):
    SINGLE = "single"
    LIST = "list"
    LOG = "log"  # a list whose sections are dated
    CHATTER = "chatter"


def is_chatter(nodes: list[Node], markers: Markers) -> bool:
    """A model thinking aloud lists much and means little."""
    lines = (node.head.text for node in nodes if node.shape in ("paragraph", "line") and not node.head.spans)
    return sum(markers.opens("chatter", line) for line in lines) >= _LINES_OF_CHATTER


def as_one_thing(nodes: list[Node], path: str, series: list[Found], markers: Markers) -> Found | None:
    """The whole note as one entry, if it is about one thing. `series` is what it would yield as a list."""
    root = nodes[0]
    listed = [found for found in series if found.rule not in _WEAK_RULES and found.node.title.text]
    if len(listed) >= _LONG_LIST and _share_of_text(listed, nodes) >= _LISTED_SHARE_DESPITE_A_SUBJECT:
        return None
    is_paper = _has_parts_of_a_paper(root, listed, markers)
    name = name_of(root, has_parts_of_a_paper=is_paper)
    called = (name.title.text or name.head.text) if name else name_in_path(path)
    if name and not listed and markers.of_label(called) and is_headline(name_in_path(path)):
        name, called = None, name_in_path(path)  # `Reading notes`, in a file that is named for what was read
        is_paper = is_paper or not any(map(_is_a_thing, series))
    others = [found for found in listed if found.node is not name]
    subject = _stated_subject(root, name, path)
    if not (subject and subject.is_citable) and (_has_titled_sections(root, name) or _is_a_log(nodes)):
        return None
    if name and not _names_an_issue(called, markers) and _has_one_link_line(nodes, name, series):
        cited = frozenset(found.node for found in others if found.node.shape != "heading" and _is_other(found, called))
        return Found(root, [], Rule.WHOLE_NOTE, lead=name, cited=cited)

    if len(others) < 2 and name and not _names_a_day_or_number(called, markers) and _is_a_bookmark(root, name):
        return Found(root, [], Rule.WHOLE_NOTE, lead=name)
    if own := _section_named_as_the_file(series, path):
        return Found(root, [], Rule.WHOLE_NOTE, lead=own)
    if fielded := _only_title_field(series, others, is_paper):
        return Found(root, [], Rule.WHOLE_NOTE, lead=fielded)
    if not series and not subject and _says_nothing_was_found(name or root):
        return None
    is_described = bool(subject) or is_paper or _names_its_paper(root, name)
    if _names_an_issue(called, markers) and not (name and name.head.pointers):
        is_long = word_count(called) >= _FULL_TITLE_WORDS and not is_numbered_issue(called, markers)
        has_full_title = is_long and len(listed) < _LONG_LIST
        is_one_paper = bool(subject and subject.is_citable) and not others and (is_paper or not series)
        if not (is_one_paper or (is_described and has_full_title)):
            return None
    if is_described:
        share = _LISTED_SHARE if len(others) >= _LONG_LIST and not subject else _LISTED_SHARE_DESPITE_A_SUBJECT
        is_single = not _is_mostly(others, nodes, share, called)
    else:
        is_single = _is_an_essay(called, name, path, series, nodes)
    if not is_single or len(nodes) < 2:
        return None
    cited = frozenset(found.node for found in others if _is_other(found, called))
    return Found(root, [], Rule.WHOLE_NOTE, lead=name, cited=cited)


def _names_an_issue(called: str, markers: Markers) -> bool:
    return has_date(called) or is_periodical(called, markers)


def _names_its_paper(root: Node, name: Node | None) -> bool:
    """Above its first section, `Paper: Title`, with or without a link."""
    sections = [node for node in (name.children if name else ()) or root.children if node is not name]
    lines = takewhile(lambda node: node.shape != "heading", sections)
    return any("link" in node.meanings and _gives_a_papers_title(node) for node in lines)


def _gives_a_papers_title(node: Node) -> bool:
    return node.head.markers.opens("paper", node.head.text) and is_headline(node.head.prose())


def _says_nothing_was_found(top: Node) -> bool:
    lines = [node.head for node in top.children[:2] if len(node.head.text) < _LONGEST_PART_NAME]
    return any(line.markers.occurs("nothing", line.text) for line in lines)


def _is_a_log(nodes: list[Node]) -> bool:
    return sum(node.shape == "heading" and is_only_a_date(node.head.text) for node in nodes) > 1


def _has_titled_sections(root: Node, name: Node | None) -> bool:
    """Most of its sections are titled as papers are, so each is about another."""
    holder = name if name and any(child.shape == "heading" for child in name.children) else root
    sections = [child for child in holder.children if child.shape == "heading" and child is not name]
    if any(section.meanings & {"commentary", "summary"} for section in sections):
        return False
    n_titled = sum(is_full_title(section.title.text) and not section.head.text[0].isdigit() for section in sections)
    n_named = sum(has_coined_name(section.title.text) for section in sections)
    return n_titled >= 2 and len(sections) > 2 and max(n_titled, n_named) >= _TITLED_SHARE * len(sections)


def _has_one_link_line(nodes: list[Node], name: Node, series: list[Found]) -> bool:
    """A fully titled note gives one paper's address, in any of its sections, and none of those has such a title."""
    if not is_full_title(name.title.text) or len(series) < 2:
        return False
    if any(is_full_title(found.node.title.text) for found in series if found.node is not name):
        return False
    linked = [found for found in series if found.rule not in _WEAK_RULES and found.node is not name]
    lines = [node for node in nodes if "link" in node.meanings and is_link_line(node)]
    return len(linked) <= 1 and len(lines) == 1 and lines[0].head.pointers[0].is_citable


def _is_other(found: Found, called: str) -> bool:
    """A note that has only a nickname, or a name in another language, may give its thing's full title further down."""
    title = found.node.title.text
    if is_link_line(found.node):  # a byline or a row of links, whatever it opens with
        return False
    if "group" in found.under[-1].meanings and reads_as_title(title, 3):  # `Key papers`, on a page about an idea
        return called.lower() not in title.lower() and found.under[-1].level > 1
    if not (is_headline(title) and is_headline(called)) or language_of(title) != language_of(called):
        return False
    return SequenceMatcher(None, title.lower(), called.lower()).ratio() < _ALIKE


def _names_a_day_or_number(called: str, markers: Markers) -> bool:
    return has_date(called) or is_numbered_issue(called, markers) or bool(markers.of_label(called))


def _is_a_bookmark(root: Node, name: Node) -> bool:
    """Its front matter gives a title and an address."""
    fields = [node for node in root.children if node.shape == "line" and "link" in node.meanings]
    return name.shape == "line" and any(node.head.pointers for node in fields)


def _section_named_as_the_file(series: list[Found], path: str) -> Node | None:
    """The first section is what an undated file is named for, and no later one names a thing."""
    if len(series) < 2 or series[0].node.shape != "heading" or has_date(path) or any(map(_is_a_thing, series[1:])):
        return None
    return series[0].node if _is_repeated_in(path, series[0].node.title.text) else None


def _is_repeated_in(path: str, title: str) -> bool:
    in_path = set(normalise(name_in_path(path)).split())
    return len(in_path.intersection(normalise(title).split())) >= _WORDS_OF_A_SLUG


def _only_title_field(series: list[Found], others: list[Found], is_paper: bool) -> Node | None:
    """A template's `Title:` names the note's one thing, if nothing else is listed."""
    if len(others) != 1 or others[0].node.shape == "row":
        return None
    opens_the_note = series[0] is others[0] and others[0].node.shape != "heading" and others[0].under[-1].level <= 1
    if not (is_paper or opens_the_note):
        return None
    fields = [node for node in others[0].node.walk() if "title" in node.meanings and node.title.text]
    return fields[0] if len(fields) == 1 else None


def _is_an_essay(called: str, name: Node | None, path: str, series: list[Found], nodes: list[Node]) -> bool:
    """With no link and no template to go by: a named text that lists little."""
    linked = [found for found in series if found.rule is not Rule.HEADLINE and found.node is not name]
    is_named_for_a_thing = not has_date(path) or (bool(name) and _names_a_thing(called, path))
    if is_named_for_a_thing and _are_chapters([found for found in series if found.node is not name], called):
        return True
    if len(linked) >= _LONG_LIST or _is_mostly(linked, nodes, _LISTED_SHARE, called):
        return False
    if not name:  # only its file names it
        return not has_date(path) and (
            is_headline(called) or _share_of_text(series, nodes) < _LISTED_SHARE_DESPITE_A_SUBJECT
        )
    titles = [found.node.title.text for found in series if found.node is not name]
    has_headlines = len(titles) > 1 or any(is_headline(title) or not is_headline(called) for title in titles)
    return len(nodes) > 2 and not (has_headlines and has_date(path))


def _names_a_thing(called: str, path: str) -> bool:
    """In a dated file, which is more often a day's list: a paper's title, or a long one that the file repeats."""
    return is_full_title(called) or _is_repeated_in(path, called)


def _are_chapters(series: list[Found], called: str) -> bool:
    """Mostly headings, few of which have a link or a paper's title. Under a short name, it takes more of them."""
    headings = [found for found in series if found.node.shape == "heading"]
    if len(headings) < (1 if word_count(called) >= _WORDS_OF_A_SLUG else _FEWEST_CHAPTERS):
        return False
    things = list(filter(_is_a_thing, series))
    return 3 * len(things) < len(series) and len(things) < _LONG_LIST and 3 * len(headings) >= len(series)


def _is_a_thing(found: Found) -> bool:
    return found.rule not in _WEAK_RULES or (found.node.shape == "heading" and is_full_title(found.node.title.text))


def _is_mostly(found: list[Found], nodes: list[Node], share: float, called: str) -> bool:
    """One linked section is the note's own, unless it has the better title."""
    if len(found) == 1 and reads_as_title(called, 4) and not is_headline(found[0].node.title.text):
        return False
    return bool(found) and _share_of_text(found, nodes) >= share


def _share_of_text(found: list[Found], nodes: list[Node]) -> float:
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


def _stated_subject(root: Node, name: Node | None, path: str) -> Pointer | None:
    """The link in the note's name, in its file's name, or on a line of its own near the top."""
    if identifier := file_name_identifier(path):
        return Pointer(identifier)
    opening = _opening_lines(root, name)[:_OPENING_LINES]
    opening = [node for node in opening if node.shape != "row" or not node.children]  # a row of cells is a list's
    lines = [node for node in opening if node is name or is_link_line(node) or _is_address_as_heading(node)]
    stated = [pointer for node in lines for pointer in node.head.pointers]
    if lines and lines[0] is opening[0] and not lines[0].head.spans and stated and "/" in stated[0].identifier:
        return stated[0]  # the note opens with a pasted address
    return next(filter(is_specific, stated), None)


def _is_address_as_heading(node: Node) -> bool:
    """`## Paper https://…`"""
    head = node.head
    return node.shape == "heading" and bool(head.cuts) and "link" in head.markers.of_label(head.prose())


def _opening_lines(parent: Node, name: Node | None) -> list[Node]:
    """Without references, and without sections that have a title of their own."""
    lines = []
    for node in parent.children[:_OPENING_LINES]:
        is_other_thing = node.shape == "heading" and node is not name and reads_as_title(node.title.text, 4)
        if not (is_background(node) or is_other_thing):
            lines += [node, *(_opening_lines(node, name) if node.shape == "heading" or not node.head.pointers else ())]
    return lines
