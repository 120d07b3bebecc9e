"""Checks that the knowledge base has the ids and links that a brief gives."""

import re
from collections.abc import Iterator
from contextlib import suppress
from html import unescape
from urllib.parse import unquote

from netnew.audit.case import Case
from netnew.audit.written_brief import Line
from netnew.core.decoding import decode, narrow
from netnew.core.errors import UnreadableError
from netnew.core.scan import read_bytes
from netnew.extract.fields.identifiers import Pointer, find_pointers
from netnew.results.audit import Fault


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
