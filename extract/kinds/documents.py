"""Reads one file of any kind into a `Document`."""

import re

from netnew.core.config import Config
from netnew.core.decoding import decode, narrow
from netnew.core.errors import UnreadableError
from netnew.extract.fields.dates import Moment, path_moment
from netnew.extract.fields.identifiers import Pointer, file_name_identifier, find_pointers
from netnew.extract.kinds.candidates import read_candidates
from netnew.extract.kinds.living import headings_of, registers_of, version_label
from netnew.extract.kinds.note_time import header_of, most_exact, note_time
from netnew.extract.markers import Markers
from netnew.extract.records import Document, Entry, Mark
from netnew.extract.shapes.entries import link_of, read_entry
from netnew.extract.shapes.finder import Found, find_entries, find_listed
from netnew.extract.tree.front_matter import split_front_matter
from netnew.extract.tree.lines import unread_links
from netnew.extract.tree.markdown import lines_of, parse_blocks
from netnew.extract.tree.outline import Node, build_outline

# Under a card's front matter and abstract, only the papers that it cites matter.
_CARD_HEAD_CHARACTERS = 600
_MAY_CITE = re.compile(r"\.\d{4}")


def read_document(path: str, kind: str, data: bytes, config: Config, markers: Markers) -> Document:
    try:
        text, problem = decode(data)
        read = _read_json if kind == "candidates" else _read_markdown
        document = read(path, kind, narrow(text), config, markers)
    except UnreadableError as error:
        return unreadable(path, str(error), config)
    except RecursionError:
        return unreadable(path, "it nests too deeply", config)
    document.problem = document.problem or problem
    return document


def unreadable(path: str, cause: str, config: Config) -> Document:
    document = _dated(most_exact([], path_moment(path, config.zone), []))
    document.problem, document.is_read = cause, False
    return document


def _dated(when: tuple[Moment, str] | None) -> Document:
    return Document(when[0].at, when[0].has_clock, when[1]) if when else Document()


def _read_json(path: str, kind: str, text: str, config: Config, markers: Markers) -> Document:
    entries, stated = read_candidates(text, config.zone, markers)
    document = _dated(most_exact(stated, path_moment(path, config.zone), []))
    document.entries = entries
    return document


def _read_markdown(path: str, kind: str, text: str, config: Config, markers: Markers) -> Document:
    fields, body = split_front_matter(text, markers.of_label)
    cut = body.find("\n", _CARD_HEAD_CHARACTERS) if kind == "card" and len(fields) > 2 else -1
    body, tail = (body[:cut], body[cut:]) if cut > 0 else (body, "")
    blocks = parse_blocks(body, config.limits.max_nesting)
    root = build_outline(fields, blocks, markers, is_card=kind == "card")
    header = (
        [node for node in root.walk() if node.meanings & {"filed", "time", "updated"}]
        if kind == "card"
        else header_of(root)
    )
    document = _dated(note_time(path, kind, header, config.zone, markers))
    document.problem = unread_links(lines_of(blocks))

    if kind == "card":
        found = [Found(root, [], True)] if root.children else []
    else:
        found = find_entries(root, markers) if kind == "note" else list(find_listed(root))
    document.entries = [read_entry(each, markers) for each in found]
    if len(found) == 1 and found[0].node is root:
        _take_subject_from_file_name(document.entries[0], path)
    if kind == "queue":
        _mark_other_lists(found, document.entries, markers)
    if kind == "living_doc":
        document.version_label = version_label(header, markers)
        document.headings = list(headings_of(root, markers))
        document.registers = registers_of(root)

    document.entries = [
        entry for entry in document.entries if entry.title or any(link.role == "subject" for link in entry.links)
    ]
    if kind == "card" and found and not document.entries:
        document.problem = "the card has neither a title nor an identifier"
    document.entries += _loose_citations(root, tail, body.count("\n") + 1, document.entries)
    return document


def _take_subject_from_file_name(entry: Entry, path: str) -> None:
    identifier = file_name_identifier(path)
    if identifier and not any(
        link.role == "subject" and link.identifier.startswith(("arxiv:", "doi:")) for link in entry.links
    ):
        others = [link._replace(role="source") if link.role == "subject" else link for link in entry.links]
        entry.links = [link_of(entry.line, "subject", Pointer(identifier))]
        entry.links += [link for link in others if link.identifier != identifier]


def _mark_other_lists(found: list[Found], entries: list[Entry], markers: Markers) -> None:
    """A queue also lists other chores, under headings that do not speak of cards."""
    for each, entry in zip(found, entries, strict=True):
        headings = [above.head.text for above in each.under if above.level > 1]
        if headings and not any(markers.occurs("waiting", heading) for heading in headings):
            entry.marks.append(Mark(entry.line, "other_list", 1, headings[-1]))


def _loose_citations(root: Node, tail: str, tail_line: int, entries: list[Entry]) -> list[Entry]:
    """Papers that the file cites outside its entries."""
    cited = [(node.line, pointer) for node in root.walk() for pointer in node.head.pointers]
    for number, line in enumerate(tail.split("\n") if _MAY_CITE.search(tail) else (), tail_line):
        if _MAY_CITE.search(line):
            cited += [(number, pointer) for pointer in find_pointers(line[:20_000])]
    known = {link.identifier for entry in entries for link in entry.links}
    links = []
    for number, pointer in cited:
        if pointer.is_citable and pointer.identifier not in known:
            known.add(pointer.identifier)
            links.append(link_of(number, "background", pointer))
    return [Entry(links[0].line, "prose", links=links)] if links else []
