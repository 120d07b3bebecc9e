"""An item that is due for the living document, with all that is needed to write it."""

import re
from dataclasses import dataclass

from netnew.core.markup import live_url
from netnew.extract.fields.identifiers import CITABLE, find_pointers, link_pointer

_CAMPAIGN = re.compile(r"(?<=[?&])utm_\w+=[^&#]*&?")
_HAN = re.compile("[一-鿿]")


@dataclass(frozen=True)
class Axis:
    """What to call a heading that the document does not have yet."""

    name_en: str
    name_zh: str
    number: int | None = None


@dataclass(frozen=True)
class Item:
    key: str
    title: str
    axis: Axis
    priority: str = "medium"
    url: str | None = None
    other_identifiers: frozenset[str] = frozenset()
    key_points: tuple[str, ...] = ()  # best first
    section: str | None = None  # a heading, as the document writes it
    section_line: int | None = None  # tells apart two headings with the same words
    doubt: str | None = None  # disputed or unverified
    objection: str | None = None  # what the note that raised the doubt says

    @property
    def link(self) -> str | None:
        return live_url(self.url and _CAMPAIGN.sub("", self.url).replace("?#", "#").rstrip("?&"))

    @property
    def linked_identifier(self) -> str | None:
        pointer = link_pointer(self.link) if self.link else None
        return pointer.identifier if pointer else None

    @property
    def citable(self) -> str | None:
        """Its arXiv id, DOI, CVE or IETF draft."""
        return self.key if self.key.partition(":")[0] in CITABLE else None

    @property
    def identifiers(self) -> frozenset[str]:
        return self.other_identifiers | {self.key, self.linked_identifier or self.key}

    def key_point(self, *, in_chinese: bool) -> str | None:
        """The best in the document's language, else the best."""
        usable = filter(self.may_quote, self.key_points)
        return min(usable, key=lambda point: is_chinese(point) != in_chinese, default=None)

    def may_quote(self, words: str) -> bool:
        """Words that cite something else would make the document hold that too."""
        return all(pointer.identifier in self.identifiers for pointer in find_pointers(words))


def is_chinese(text: str) -> bool:
    return bool(_HAN.search(text))
