"""Checks the ids and links that a brief gives."""

from collections.abc import Iterator

from netnew.audit.case import Case
from netnew.results.audit import Fault


def unknown_items(case: Case) -> Iterator[Fault]:
    for line in case.lines:
        for pointer in line.pointers:
            if pointer.is_citable and pointer.identifier not in case.keys:
                yield Fault("unknown_item", line.number, f"{pointer.identifier} is in no file of the knowledge base")
