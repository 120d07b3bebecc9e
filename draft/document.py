"""A living document as netnew reads it, together with the lines that each part stands on."""

from dataclasses import dataclass
from functools import cached_property

from netnew.core.config import Config
from netnew.core.decoding import decode, narrow
from netnew.core.errors import UnreadableError
from netnew.draft.blocks import Block, Lines, top_level_blocks
from netnew.draft.items import Item, is_chinese
from netnew.draft.text import Text
from netnew.extract.kinds.documents import read_document
from netnew.extract.markers import Markers
from netnew.extract.records import Entry, Heading
from netnew.extract.same_words import letters_of
from netnew.extract.tree.front_matter import split_front_matter
from netnew.extract.tree.markdown import parse_blocks
from netnew.extract.tree.nodes import Node
from netnew.extract.tree.outline import build_outline

_NOT_SUBJECT_MATTER = ("boilerplate", "register", "dispute", "doubt", "discard", "document_title")


@dataclass(frozen=True)
class Section:
    """A heading and what stands under it, up to the next heading of any level."""

    heading: Heading
    blocks: list[Block]  # the first is the heading's own
    entries: list[Entry]

    @property
    def is_subject_matter(self) -> bool:
        return self.heading.meaning not in _NOT_SUBJECT_MATTER

    @property
    def listings(self) -> list[Block]:
        return [block for block in self.blocks if block.kind in ("List", "Table")]


class LivingDocument:
    """It never changes: an edit gives a new one, which is read afresh."""

    def __init__(self, text: Text, config: Config, markers: Markers) -> None:
        self.text, self.config, self.markers = text, config, markers
        self.reading = read_document("", "living_doc", bytes(text), config, markers)
        if not self.reading.is_read:
            raise UnreadableError(self.reading.problem)
        self._fields, self._body = split_front_matter(narrow(decode(bytes(text))[0]), markers.of_label)

    def edited(self, text: Text) -> "LivingDocument":
        return self if text == self.text else LivingDocument(text, self.config, self.markers)

    @cached_property
    def outline(self) -> Node:
        blocks = parse_blocks(self._body, self.config.limits.max_nesting)
        return build_outline(self._fields, blocks, self.markers, is_card=False)

    @cached_property
    def blocks(self) -> list[Block]:
        return top_level_blocks(self._body)

    @cached_property
    def sections(self) -> list[Section]:
        headings = self.reading.headings
        ends = [*(heading.line for heading in headings), len(self.text.lines) + 1][1:]
        return [
            Section(
                heading,
                [block for block in self.blocks if block.last >= heading.line and block.first < end],
                [entry for entry in self.reading.entries if heading.line < entry.line < end],
            )
            for heading, end in zip(headings, ends, strict=True)
        ]

    @cached_property
    def is_chinese(self) -> bool:
        headings = [heading.written for heading in self.reading.headings]
        return 3 * sum(map(is_chinese, headings)) >= max(len(headings), 1)

    def source(self, lines: Lines) -> str:
        return "\n".join(self.text.lines[lines.first - 1 : lines.last])

    def entry_on(self, lines: Lines) -> Entry | None:
        listed = (entry for entry in self.reading.entries if entry.shape != "prose")
        return next((entry for entry in listed if lines.first <= entry.line <= lines.last), None)

    def section_of(self, line: int) -> Section | None:
        return next((section for section in reversed(self.sections) if section.heading.line <= line), None)

    def entry_for(self, item: Item) -> Entry | None:
        """The entry that holds the item: by an identifier, or by its title where one of the two has none."""
        identifiers = item.identifiers
        for entry in self.reading.entries:
            is_cited = any(link.identifier in identifiers for link in entry.links)
            title_decides = not (entry.links and (item.link or item.citable))
            is_discarded = any(flag.meaning == "discard" for flag in entry.flags)
            if (is_cited or (title_decides and has_title(entry, item.title))) and not is_discarded:
                return entry
        return None


def has_title(entry: Entry, title: str) -> bool:
    return entry.title is not None and letters_of(entry.title) == letters_of(title)
