"""The titles and names that the notes give to papers, and where a brief uses them."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from netnew.extract.same_words import letters_of
from netnew.extract.words import has_coined_name
from netnew.warehouse.reading import Warehouse

_SHORTEST_TITLE, _SHORTEST_NAME, _LONGEST_TITLE = 16, 4, 300
_WORD_START = re.compile(r"(?<![A-Za-z\d-])\w")
_WORD_END = re.compile(r"\w(?![A-Za-z\d]|[-.][A-Za-z\d]|\+)")


class Named(NamedTuple):
    words: str  # as the brief has them
    item_key: str


class PaperNames:
    """A name that two papers share names neither."""

    def __init__(self, warehouse: Warehouse) -> None:
        self._papers: dict[str, set[str]] = defaultdict(set)
        self._names: dict[str, set[str]] = defaultdict(set)
        for row in warehouse.rows(
            "select distinct item_key, title from mentions"
            " where role = 'subject' and title is not null and regexp_matches(item_key, '^(arxiv|doi):')"
        ):
            for name in _names_in(row["title"]):
                self._papers[name].add(row["item_key"])
                self._names[row["item_key"]].add(name)

    def opening(self, text: str) -> Named | None:
        text = text[:_LONGEST_TITLE]
        return self._first(text[: end.end()] for end in reversed(list(_WORD_END.finditer(text))))

    def closing(self, text: str) -> Named | None:
        text = text[-_LONGEST_TITLE:]
        return self._first(text[start.start() :] for start in _WORD_START.finditer(text))

    def occurs(self, item_key: str, text: str) -> bool:
        letters = letters_of(text)
        return any(name in letters for name in self._names[item_key])

    def opens_title(self, item_key: str, text: str) -> bool:
        letters = letters_of(text)
        return len(letters) >= _SHORTEST_TITLE and any(name.startswith(letters) for name in self._names[item_key])

    def _first(self, phrases: Iterable[str]) -> Named | None:
        for phrase in phrases:
            if papers := self._papers.get(letters_of(phrase)):
                return Named(phrase, min(papers)) if len(papers) == 1 else None
        return None


def _names_in(title: str) -> list[str]:
    """The title, and the coined name that it opens with."""
    opening = re.split("[:：]", title)[0]
    is_name = " " not in opening and len(opening) >= _SHORTEST_NAME and (opening != title or has_coined_name(opening))
    names = [opening] * is_name + [title] * (len(title) >= _SHORTEST_TITLE)
    return list(filter(None, map(letters_of, names)))
