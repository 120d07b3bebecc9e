"""A living document as netnew reads it, together with the lines that each part stands on."""

import re
from dataclasses import dataclass
from functools import cached_property

from netnew.core.config import Config
from netnew.core.decoding import decode, narrow
from netnew.core.errors import UnreadableError
from netnew.draft.blocks import Block, Lines, top_level_blocks
from netnew.draft.items import Item, is_chinese
from netnew.draft.runs import entry_headings, runs_in
from netnew.draft.text import Text
from netnew.extract.kinds.documents import read_document
from netnew.extract.markers import Markers
from netnew.extract.records import Entry, Heading
from netnew.extract.same_words import letters_of
from netnew.extract.tree.front_matter import split_front_matter
from netnew.extract.words import word_count

_ASIDE = re.compile(r"[(（][^()（）]*[)）]|^[§\d.\s]+")
_NOT_SUBJECT_MATTER = ("boilerplate", "register", "dispute", "doubt", "discard", "document_title")
_WORDS_IN_A_STOCK_HEADING = 3


@dataclass(frozen=True)
class Section:
    """A heading and what stands under it, up to the next heading of any level that is not an item's title."""

    heading: Heading
    blocks: list[Block]  # the first is the heading's own
    entries: list[Entry]
    listings: list[Block]  # its lists, tables and runs
    is_for_citations: bool

    @property
    def is_subject_matter(self) -> bool:
        return self.heading.meaning not in _NOT_SUBJECT_MATTER and not self.is_for_citations


class LivingDocument:
    """It never changes: an edit gives a new one, which is read afresh."""

    def __init__(self, text: Text, config: Config, markers: Markers) -> None:
        self.text, self.config, self.markers = text, config, markers
        self.reading = read_document("", "living_doc", bytes(text), config, markers)
        if not self.reading.is_read:
            raise UnreadableError(self.reading.problem)
        _, self._body = split_front_matter(narrow(decode(bytes(text))[0]), markers.of_label)

    def edited(self, text: Text) -> "LivingDocument":
        return self if text == self.text else LivingDocument(text, self.config, self.markers)

    @cached_property
    def blocks(self) -> list[Block]:
        return top_level_blocks(self._body)

    @cached_property
    def sections(self) -> list[Section]:
        headings = [heading for heading in self.reading.headings if heading.line not in self._entry_headings]
        ends = [*(heading.line for heading in headings), len(self.text.lines) + 1][1:]
        return list(map(self._section, headings, ends))

    @cached_property
    def _entry_headings(self) -> set[int]:
        return entry_headings(self.text, self.blocks, self.markers)

    def _section(self, heading: Heading, end: int) -> Section:
        blocks = [block for block in self.blocks if block.last >= heading.line and block.first < end]
        entries = [entry for entry in self.reading.entries if heading.line < entry.line < end]
        runs = runs_in(self.text, blocks[1:], self._entry_headings)
        in_runs = {line for run in runs for member in run.members for line in range(member.first, member.last + 1)}
        listings = [block for block in blocks if block.is_listing and block.first not in in_runs]
        name = _ASIDE.sub("", heading.title)
        is_for_citations = self.markers.occurs("citation_list", name) and word_count(name) <= _WORDS_IN_A_STOCK_HEADING
        return Section(heading, blocks, entries, [*listings, *runs], is_for_citations)

    @cached_property
    def footer_line(self) -> int:
        """That of a rule below the last heading and the last entry; else the line after the document."""
        last = self.sections[-1:]
        filled = [*(each.heading.line for each in last), *(block.last for each in last for block in each.listings)]
        return self.text.rule_after(max(filled, default=len(self.text.lines)))

    @cached_property
    def is_chinese(self) -> bool:
        headings = [section.heading.written for section in self.sections]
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
