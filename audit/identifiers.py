"""Checks the ids and links that a brief gives."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from html import unescape
from urllib.parse import unquote

from netnew.audit.case import Case
from netnew.audit.written_brief import Line
from netnew.core.decoding import decode, narrow
from netnew.core.errors import UnreadableError
from netnew.core.scan import read_bytes
from netnew.core.text import shorten
from netnew.extract.fields.identifiers import Pointer, find_pointers
from netnew.extract.same_words import letters_of
from netnew.extract.words import has_coined_name
from netnew.results.audit import Fault

# What may stand between an id and its title, and where a title may start or end.
_GAP_BEFORE_ID = re.compile(r"(?:\]?[ ,，:：·—–|-]{0,3}[(（\[<]{0,2})$")
_GAP_AFTER_ID = re.compile(r"[ :：·—–|(（-]{0,4}")
_BREAK = re.compile(r"^[\W\d]*|$|[\[\](（)）,，、;；:：。=|·]|\. | [+—–-] ")
_SHORTEST_TITLE, _SHORTEST_NAME, _LONGEST_TITLE = 16, 4, 300


def unknown_items(case: Case) -> Iterator[Fault]:
    for line, pointer in _unknown(case):
        if pointer.is_citable:
            yield Fault("unknown_item", line.number, f"{pointer.identifier} is in no file of the knowledge base")


def unknown_links(case: Case) -> Iterator[Fault]:
    links = [(line, pointer) for line, pointer in _unknown(case) if pointer.url and not pointer.is_citable]
    unfound = _not_in_any_text({pointer.identifier for _, pointer in links}, case)
    for line, pointer in links:
        if pointer.identifier in unfound:
            yield Fault("unknown_link", line.number, f"{pointer.url} is in no file of the knowledge base")


def wrong_titles(case: Case) -> Iterator[Fault]:
    """An id that stands right beside the title or name of another paper, and nowhere near its own."""
    names = _names_of_papers(case)
    for line in case.lines:
        for position, pointer in enumerate(line.pointers):
            item = case.item_of(pointer.identifier)
            if not item or not pointer.identifier.startswith(("arxiv:", "doi:")):
                continue
            before, after = _around(line, position)
            nearby = letters_of(f"{before} {after}")
            if any(item.item_key in keys and name in nearby for name, keys in names.items()):
                continue
            for phrase in _phrases_beside(before, after):
                owners = names.get(letters_of(phrase), set())
                # A paper's DOI and its arXiv id may be two items, so only an id of the same kind is another paper's.
                if len(owners) == 1 and min(owners).startswith(f"{pointer.scheme}:"):
                    message = f"gives {item.name} to “{shorten(phrase, 48)}”, which is {min(owners)}"
                    yield Fault("wrong_title", line.number, message)
                    break


def _unknown(case: Case) -> Iterator[tuple[Line, Pointer]]:
    return ((line, pointer) for line in case.lines for pointer in line.pointers if pointer.identifier not in case.keys)


def _not_in_any_text(identifiers: set[str], case: Case) -> set[str]:
    """The warehouse has only the links of entries. One in a note's running prose is no invention either."""
    unfound = {identifier: _telling_part(identifier) for identifier in identifiers}
    for file in case.files:
        if not unfound:
            break
        with suppress(OSError, UnreadableError):
            text = decode(read_bytes(file.location, case.warehouse.workspace.config))[0]
            lowered = text.lower()
            parts = [part for part in unfound.values() if part in lowered]
            for line in text.split("\n") if parts else ():
                if any(part in line.lower() for part in parts):
                    for pointer in find_pointers(narrow(unescape(line))):
                        unfound.pop(pointer.identifier, None)
    return set(unfound)


def _telling_part(identifier: str) -> str:
    """Its longest word, which every spelling of the link has."""
    return max(re.findall("[a-z0-9]+", unquote(identifier.partition(":")[2]).lower()), key=len, default="")


def _names_of_papers(case: Case) -> dict[str, set[str]]:
    """The papers that go by each title, and by each coined name that opens one."""
    names: dict[str, set[str]] = defaultdict(set)
    for row in case.warehouse.rows(
        "select distinct item_key, title from mentions"
        " where role = 'subject' and title is not null and regexp_matches(item_key, '^(arxiv|doi):')"
    ):
        opening = re.split("[:：]", row["title"])[0]
        is_name = " " not in opening and len(opening) >= _SHORTEST_NAME
        is_coined = opening != row["title"] or has_coined_name(opening)
        if is_name and is_coined:
            names[letters_of(opening)].add(row["item_key"])
        if len(row["title"]) >= _SHORTEST_TITLE:
            names[letters_of(row["title"])].add(row["item_key"])
    names.pop("", None)
    return names


def _around(line: Line, position: int) -> tuple[str, str]:
    """The text on each side of an id, as far as the next one."""
    pointer, pointers = line.pointers[position], line.pointers
    start = pointers[position - 1].end if position else 0
    end = pointers[position + 1].start if position + 1 < len(pointers) else len(line.text)
    return line.text[start : pointer.start][-_LONGEST_TITLE:], line.text[pointer.end : end][:_LONGEST_TITLE]


def _phrases_beside(before: str, after: str) -> Iterator[str]:
    """Each stretch that ends just before the id, or starts just after it, longest first."""
    before = _GAP_BEFORE_ID.sub("", before, count=1)
    yield from (before[cut.end() :].strip() for cut in _BREAK.finditer(before))
    gap = _GAP_AFTER_ID.match(after)
    after = after[gap.end() :] if gap else after
    if after[:1].isalnum():
        yield from (after[: cut.start()].strip() for cut in reversed(list(_BREAK.finditer(after))))
