"""What a note calls itself."""

import re
from functools import lru_cache
from pathlib import PurePosixPath

from netnew.extract.fields.dates import has_date
from netnew.extract.markers import Markers, normalise
from netnew.extract.shapes.signs import has_linked_title, is_full_title, is_headline, reads_as_title
from netnew.extract.tree.nesting import is_numbered
from netnew.extract.tree.nodes import BELOW_ANY_HEADING, Node
from netnew.extract.words import is_only_a_date, skip_decoration, word_count

_KIND_OF_NOTE = re.compile(r"[\[【]([^\]】]{1,20})[\]】] ?|([^:：|｜]{1,24}?)(?: ?[:：|｜] ?| [-–—] )")
_KIND_AFTER_TITLE = re.compile(r"(?: [-–—|｜] (?P<apart>[\w ]{2,20})|(?<=[!-~]) ?(?P<joined>[一-鿿]{2,6}))$")
_KINDS_OF_NOTE = frozenset({"group", "link", "summary", "commentary"})
_DATE_OR_ID_IN_NAME = re.compile(r"^[\d_. -]{6,}(?:v\d)?|^0\d{1,3}[_ -]|[\d_. -]{6,}$")
_ISSUE_NUMBER = re.compile(
    r"第 ?\d+ ?[期周]|#\d{1,3}\b|(?<![a-z])(?:(?:issue|vol|no|week)\W{0,2}\d+|day ?\d+$|w\d\d\b)", re.IGNORECASE
)
_NAMED = re.compile(r"[A-Z][\w.-]+(?:: |：)\w")  # `Jay: Fast Sampling`
_QUOTED_AFTER_A_VERB = re.compile(r"[一-鿿]{2,4}《([^》]{2,300})》")  # 精读《…》
_NAMED_BY_THEIR_FOLDER = ("readme", "index", "note", "notes", "summary")
_WORDS_OF_AN_OWN_NAME = 3
_WORDS_OF_A_WHOLE_TITLE = 6
_LONGEST_NAME = 300
_SECTION_LEVEL = 2


def name_of(root: Node, *, has_parts_of_a_paper: bool) -> Node | None:
    """Its `Title:` field, its front matter's title, or the heading or line that it opens with."""
    body = [child for child in root.children if child.shape != "line"]
    in_front_matter = [child for child in root.children if child.shape == "line" and "title" in child.meanings]
    opening = _opening_title(body, has_parts_of_a_paper)
    if opening and in_front_matter and opening.level != 1 and not has_linked_title(opening):
        opening = None
    return next((node for node in (*in_front_matter, opening) if node and (node.title.text or node.level)), None)


def _opening_title(body: list[Node], has_parts_of_a_paper: bool) -> Node | None:
    headings = [node for node in body if node.shape == "heading"]
    are_sections = sum(node.level == 1 for node in headings) > 1 and not is_headline(headings[0].title.text)
    if (are_sections or (has_parts_of_a_paper and headings and headings[0].meanings)) and _is_plain_title(body[0]):
        body[0].fill_line_with_title()
        return body[0]
    if headings and (headings[0].level == 1 or headings[0] is body[0]):
        first = headings[0]
        if value := _value_under_label(first):
            return value
        peers = [node.title.text for node in headings[1:] if node.level <= first.level]
        is_one_of_several = any(is_headline(title) or is_full_title(title) or _NAMED.match(title) for title in peers)
        if is_numbered(first) and any(node.level == first.level and is_numbered(node) for node in headings[1:]):
            return None
        if has_parts_of_a_paper or not is_one_of_several:
            return first if first.title.text or (first.level == 1 and len(headings) == 1) else None
    if has_parts_of_a_paper and body and body[0].shape == "paragraph" and body[0].title.is_marked:
        return body[0]
    return None


def _is_plain_title(line: Node) -> bool:
    """A paper's title, set as a plain line or a bullet."""
    head = line.head
    is_plain = line.shape in ("paragraph", "item") and not (line.meanings or line.children or head.pointers)
    return is_plain and len(head.text) < _LONGEST_NAME and not head.text.endswith(".") and is_full_title(head.text)


def _value_under_label(heading: Node) -> Node | None:
    """`## Title`, and the title on the next line."""
    is_label = "title" in heading.meanings or (
        "link" in heading.meanings and heading.head.markers.opens("paper", heading.head.text)
    )
    if not is_label or len(heading.children) != 1:
        return None
    value = heading.children[0]
    if value.shape != "paragraph" or len(value.head.text) > _LONGEST_NAME or value.meanings:
        return None
    value.fill_line_with_title()
    return value if value.title.text else None


def name_in_path(path: str) -> str:
    file = PurePosixPath(path)
    is_in_its_own_folder = file.stem.lower() in _NAMED_BY_THEIR_FOLDER and len(file.parts) > 3  # below the author's
    stem = file.parent.name if is_in_its_own_folder else file.stem
    words = _DATE_OR_ID_IN_NAME.sub("", stem).replace("_", " ")
    words = words[skip_decoration(words) :]
    return (words if " " in stem else words.replace("-", " ")).strip()


def is_repeated_in(path: str, title: str) -> bool:
    words = set(normalise(title).split())
    shared = words.intersection(normalise(name_in_path(path)).split())
    return len(shared) >= _WORDS_OF_AN_OWN_NAME or (shared == words and len(words) > 1)


def is_outranked_by_file(name: Node, path: str) -> bool:
    """A file that is named with a whole title needs no heading, so the link or bold line at its top is another's."""
    title = name.title.text
    if (
        name.level == _SECTION_LEVEL
        and not name.head.pointers
        and (title.endswith("?") or not reads_as_title(title, 2))
    ):
        return word_count(name_in_path(path)) >= _WORDS_OF_AN_OWN_NAME and not has_date(path)
    is_set_as_a_heading = name.shape == "line" or 0 < name.level < BELOW_ANY_HEADING
    if is_set_as_a_heading or any(pointer.is_citable for pointer in name.head.pointers):
        return False
    return word_count(name_in_path(path)) >= _WORDS_OF_A_WHOLE_TITLE and not is_repeated_in(path, name.title.text)


def is_periodical(name: str, markers: Markers) -> bool:
    """Whether it names a day, an issue or a kind of note, and not a thing."""
    if word_count(name) < 1 or is_only_a_date(name) or markers.of_label(name):
        return True
    return markers.occurs("periodical", name) or bool(_ISSUE_NUMBER.search(name))


def is_numbered_issue(name: str, markers: Markers) -> bool:
    """`Serving weekly #12: …` is an issue, whatever its subtitle."""
    return markers.occurs("periodical", name) and bool(_ISSUE_NUMBER.search(name))


def is_back_issue(title: str, called: str, markers: Markers) -> bool:
    """`Weekly #58`, in a note that is called `Weekly #60`. Another periodical's issue has another name."""
    own_name = _name_of_periodical(called, markers)
    if own_name is None:
        return False
    if not (number := _ISSUE_NUMBER.search(title, 0, _LONGEST_NAME)):
        is_telling = word_count(own_name) >= _WORDS_OF_AN_OWN_NAME and markers.occurs("periodical", own_name)
        return is_telling and title[:2].lower() == own_name[:2] and normalise(title).startswith(own_name)
    name = normalise(title[: number.start()])
    if not name:
        return not number[0].startswith("#")
    return name == own_name or (name in own_name and markers.occurs("periodical", name))


@lru_cache(maxsize=64)
def _name_of_periodical(called: str, markers: Markers) -> str | None:
    """Without its number. None if the note is no numbered or dated issue."""
    is_an_issue = is_periodical(called, markers) and any(map(str.isdigit, called))
    return normalise(_ISSUE_NUMBER.split(called)[0]) if is_an_issue else None


def without_kind_of_note(title: str, markers: Markers) -> str:
    """`Reading notes: Title`, `Title 阅读笔记` and Zotero's `@Title` are about `Title`."""
    if quoted := _QUOTED_AFTER_A_VERB.fullmatch(title):
        return quoted[1]
    kind = _KIND_OF_NOTE.match(title)
    if kind and markers.of_label(kind[1] or kind[2]) & _KINDS_OF_NOTE and title[kind.end() :]:
        title = title[kind.end() :]
    ending = _KIND_AFTER_TITLE.search(title, 1)
    if ending and markers.of_label(ending["apart"] or ending["joined"]) & _KINDS_OF_NOTE:
        bare = title[: ending.start()]
        title = bare if is_headline(bare) else title
    return title.removeprefix("@")
