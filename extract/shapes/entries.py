"""Reads one entry: its title, its subject, and what else it points to."""

import re
from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

from netnew.extract.fields.identifiers import SCHEMES, Pointer
from netnew.extract.fields.urls import site_of
from netnew.extract.markers import BACKGROUND, NOTHING, Markers, Meanings
from netnew.extract.records import Entry, Link, Text
from netnew.extract.shapes.evidence import marks_of, named_sources_of
from netnew.extract.shapes.finder import Found, is_pointer_line
from netnew.extract.shapes.points import BODY_CHARACTERS, key_points, prose_of
from netnew.extract.tree.outline import Node
from netnew.extract.tree.titles import Title
from netnew.extract.words import word_count

# Where a pointer stands, from the surest sign of a subject to none at all.
_TITLE, _FIELD, _PROSE, _BACKGROUND = range(4)
_NOT_THE_SUBJECT = BACKGROUND | {"aside"}
_SENTENCE_END = re.compile(r"[。；;|]|(?<=\w{3})[.!?] ")
_WORD = re.compile(r"[^\W\d]+")

Part = tuple[Node, Meanings]


class _Placed(NamedTuple):
    place: int
    line: int
    pointer: Pointer


def read_entry(found: Found, markers: Markers) -> Entry:
    node = found.node
    parts = _parts(found)
    lead = _lead(node, parts)
    placed = sorted(_place_pointers(lead, parts, markers), key=attrgetter("place"))
    own = [(part, meanings) for part, meanings in parts if not meanings & _NOT_THE_SUBJECT]
    prose = list(prose_of(lead, own, markers))
    headings = [above for above in found.under if above.shape == "heading"]
    return Entry(
        line=lead.line,
        shape=node.shape,
        title=lead.title.text or None,
        other_title=next((part.title.text for part, meanings in own if "other_title" in meanings), None),
        title_is_marked=lead.title.is_marked,
        section_line=headings[-1].line if headings else None,
        body=" ".join(passage.text for passage in prose[:40])[:BODY_CHARACTERS],
        category=next((part.head.value for part, _ in own if "category" in part.meanings and part.head.value), None),
        links=_links(placed, _subjects(placed, lead.title)),
        marks=list(marks_of(own, found.under, markers)),
        named_sources=list(dict.fromkeys(named_sources_of(own, markers))),
        points=key_points(prose),
        rule=node.shape,
        text=Text(node.line, "\n".join(part.head.text for part, _ in parts)),
    )


def link_of(line: int, role: str, pointer: Pointer) -> Link:
    return Link(line, role, pointer.identifier, pointer.url, pointer.host, pointer.host and site_of(pointer.host))


def _parts(found: Found) -> list[Part]:
    """Each line of an entry, with what its own label and those above it mean."""
    parts: list[Part] = []
    pending = [(found.node, NOTHING)]
    while pending:
        node, meanings = pending.pop()
        parts.append((node, meanings))
        for child in reversed(node.children):
            if child not in found.nested:
                pending.append((child, (meanings & _NOT_THE_SUBJECT) | child.meanings or meanings - {"title"}))
    return parts


def _lead(node: Node, parts: list[Part]) -> Node:
    """The line that holds the title."""
    if node.title.text and (node.shape != "heading" or node.head.pointers):
        return node
    titled = [part for part, meanings in parts if part.title.text and not meanings & _NOT_THE_SUBJECT]
    for fits in (
        lambda part: "title" in part.meanings,
        lambda part: part.shape == "heading",
        lambda part: part.head.pointers,
    ):
        if lead := next(filter(fits, titled), None):
            return lead
    return next((part for part, _ in parts if part.head.text and not part.meanings), node)


def _place_pointers(lead: Node, parts: list[Part], markers: Markers) -> Iterator[_Placed]:
    for node, meanings in parts:
        head = node.head
        if not head.pointers:
            continue
        is_field = node is lead or is_pointer_line(node) or bool(meanings & {"link", "source"})
        is_field = is_field or (
            node.shape != "heading" and not meanings and node.title.is_marked and word_count(head.prose()) <= 12
        )
        previous_end = lead.title.end if node is lead else head.value_start
        for pointer in head.pointers:
            if (
                node is lead
                and pointer.start < lead.title.end
                and not (pointer.is_link and (pointer.start, pointer.end) in head.cuts)
            ):
                yield _Placed(_TITLE, node.line, pointer)
                continue
            before = _SENTENCE_END.split(head.text[max(previous_end, pointer.start - 40) : pointer.start])[-1]
            label = head.text[pointer.start : pointer.end] if pointer.is_link else ""
            if meanings & BACKGROUND or markers.occurs("related", before):
                place = _BACKGROUND
            elif meanings & {"aside"} or (previous_end and _is_aside(before, label, markers)):
                place = _PROSE
            else:
                place = _FIELD if is_field else _PROSE
            yield _Placed(place, node.line, pointer)
            previous_end = max(previous_end, pointer.end)


def _is_aside(before: str, label: str, markers: Markers) -> bool:
    return "aside" in markers.of_label(label or "".join(_WORD.findall(before)[-1:]))


def _subjects(placed: list[_Placed], title: Title) -> set[str]:
    """The identifiers of the one thing that the entry is about."""
    stated = [item for item in placed if item.place <= _FIELD]
    if not stated:
        return _subject_in_prose(placed, title)
    first = stated[0].pointer
    if stated[0].place == _TITLE and first.url and not first.is_citable:  # the title links to a page: that is it
        stated = [item for item in stated if item.line == stated[0].line]
    citable = {item.pointer.scheme: item.pointer.identifier for item in reversed(stated) if item.pointer.is_citable}
    if papers := {citable[scheme] for scheme in ("arxiv", "doi") if scheme in citable}:
        return papers | ({first.identifier} if stated[0].place == _TITLE and first.scheme == "url" else set())
    if citable:
        return {min(citable.values(), key=lambda identifier: SCHEMES.index(identifier.partition(":")[0]))}
    deep = (item.pointer for item in stated if item.place == _TITLE or "/" in item.pointer.identifier)
    return {next(deep, first).identifier}


def _subject_in_prose(placed: list[_Placed], title: Title) -> set[str]:
    """Prose gives the subject only when it leaves no choice."""
    in_prose = [item.pointer for item in placed if item.place == _PROSE]
    candidates = {pointer.identifier for pointer in in_prose if pointer.is_citable} or {
        pointer.identifier for pointer in in_prose if pointer.scheme == "url" or _is_named_in(pointer, title.text)
    }
    return candidates if len(candidates) == 1 else set()


def _is_named_in(pointer: Pointer, title: str) -> bool:
    return pointer.identifier.count("/") > 1 or pointer.identifier.rpartition("/")[2] in title.lower()


def _links(placed: list[_Placed], subjects: set[str]) -> list[Link]:
    links: dict[str, Link] = {}
    for place, line, pointer in placed:
        role = "subject" if pointer.identifier in subjects else ("source", "source", "prose", "background")[place]
        links.setdefault(pointer.identifier, link_of(line, role, pointer))
    return list(links.values())
