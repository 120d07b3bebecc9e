"""What the extractors return. Each record is a row of the raw table of the same name."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple


class Link(NamedTuple):
    line: int
    role: str  # subject; source (another outlet for it); prose; or background
    identifier: str
    url: str | None
    host: str | None
    site: str | None


class Mark(NamedTuple):
    line: int
    meaning: str
    distance: int  # 0 on the entry itself, 1 on the heading above it, and so on
    wording: str


class NamedSource(NamedTuple):
    source_name: str
    is_file: bool
    is_official: bool


class Point(NamedTuple):
    ordinal: int
    line: int
    wording: str


class Heading(NamedTuple):
    line: int
    parent_line: int
    title: str
    written: str
    meaning: str | None


class Register(NamedTuple):
    register: str
    highest: int


@dataclass(slots=True)
class Entry:
    line: int
    shape: str  # note, heading, item, row, paragraph, candidate; or prose, which only cites
    title: str | None = None
    other_title: str | None = None
    title_is_marked: bool = False
    section_line: int | None = None
    body: str = ""
    category: str | None = None
    links: list[Link] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    named_sources: list[NamedSource] = field(default_factory=list)
    points: list[Point] = field(default_factory=list)


@dataclass(slots=True)
class Document:
    noted_at: datetime | None = None
    has_clock: bool = False
    time_basis: str | None = None
    version_label: str | None = None
    problem: str | None = None
    is_read: bool = True
    entries: list[Entry] = field(default_factory=list)
    headings: list[Heading] = field(default_factory=list)
    registers: list[Register] = field(default_factory=list)
