"""Candidate lists: JSON that holds objects with a title or a link."""

import re
from collections.abc import Iterator
from datetime import tzinfo
from html import unescape
from typing import Any

from netnew.core.decoding import printable
from netnew.core.errors import UnreadableError
from netnew.extract.fields.dates import Moment, find_moment
from netnew.extract.fields.identifiers import SCHEMES, find_pointers
from netnew.extract.kinds.json_lines import JsonObject, read_json
from netnew.extract.markers import Markers
from netnew.extract.records import Entry, Flag
from netnew.extract.shapes.evidence import verdict_in
from netnew.extract.shapes.points import BODY_CHARACTERS, Passage, key_points
from netnew.extract.shapes.subjects import link_of
from netnew.extract.tree.titles import clean

_MARKUP = re.compile(r"\*\*|</?(?:b|i|em|strong|sub|sup)>")  # what feeds leave in a title


def read_candidates(text: str, zone: tzinfo, markers: Markers) -> tuple[list[Entry], list[Moment]]:
    """The entries, and the times that the list states for itself."""
    documents = list(read_json(text))
    entries = [entry for document in documents for entry in _entries(document, markers)]
    if not entries and any(_holds_data(document) for document in documents):
        raise UnreadableError("it holds no object with a title or a url, so it is not a candidate list")
    top = documents[0] if len(documents) == 1 and isinstance(documents[0], dict) else {}
    return entries, list(filter(None, (find_moment(value, zone) for value in _values(top, "time", markers))))


def _holds_data(value: Any) -> bool:
    values = value.values() if isinstance(value, dict) else [value]
    return any(isinstance(part, list) and part for part in values)


def _values(fields: dict[str, Any], meaning: str, markers: Markers) -> list[str]:
    values = (value for key, value in fields.items() if isinstance(value, str) and meaning in markers.of_label(key))
    return [" ".join(printable(value).encode(errors="replace").decode().split()) for value in values]


def _entries(value: Any, markers: Markers) -> Iterator[Entry]:
    children = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    inner = [entry for child in children for entry in _entries(child, markers)]
    own = _entry(value, markers) if isinstance(value, JsonObject) else None
    # An object with its own link is a candidate, whatever it holds: a list of authors, say.
    if own and (own.links or not any(entry.links for entry in inner)):
        yield own
    elif own and not any(isinstance(child, list) for child in children):
        own.links = inner[0].links
        yield own
    else:
        yield from inner


def _entry(fields: JsonObject, markers: Markers) -> Entry | None:
    title = clean(_MARKUP.sub("", unescape(next(iter(_values(fields, "title", markers)), ""))), markers)
    pointers = [pointer for value in _values(fields, "link", markers) for pointer in find_pointers(value[:2000])]
    if not title and not pointers:
        return None
    subjects = sorted(pointers, key=lambda pointer: SCHEMES.index(pointer.scheme))[:1]
    summary = " ".join(_values(fields, "summary", markers))[:BODY_CHARACTERS]
    return Entry(
        fields.line,
        "candidate",
        title or None,
        title_is_marked=True,
        body=summary,
        links=[link_of(fields.line, "subject", pointer) for pointer in subjects],
        flags=[
            Flag(fields.line, meaning, 0, value)
            for value in _values(fields, "verdict", markers)
            for meaning in sorted(verdict_in(value, markers))
        ],
        points=key_points([Passage(fields.line, summary, True, bool(summary))]),
    )
