"""Writes an item as one more row of a table, by what each column holds."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from netnew.draft.blocks import Block
from netnew.draft.document import LivingDocument
from netnew.draft.items import Item
from netnew.draft.style import ARXIV_NUMBER, Reference, Style, as_markdown, spelled
from netnew.extract.words import word_count

_CELL_BORDER = re.compile(r"(?<!\\)\|")
_REGISTER_NUMBER = re.compile(r"\W{0,2}(?:[CDOT]-?|P0 ?#)\d{1,5}\W{0,2}")
_PLACEHOLDERS = ("-", "–", "—", "N/A", "n/a")
_WORDS_IN_A_REMARK = 3
_NEIGHBOURS = 12


class TableWriter:
    """With `is_new`, it starts a table like `block`."""

    is_run = False

    def __init__(self, document: LivingDocument, block: Block, *, is_new: bool = False) -> None:
        self.head = [document.text.line(block.first), document.text.line(block.first + 1)]
        self.gap: list[str] = []
        names = cells_of(self.head[0])
        members = block.members[-_NEIGHBOURS:]
        rows = [cells_of(document.source(member)) + [""] * len(names) for member in members]
        self.columns = [[row[n] for row in reversed(rows)] for n in range(len(names))]
        self.model_row = document.source(members[-1]) if members else self.head[0]
        self.in_chinese = document.is_chinese
        self._unassigned = list(range(len(names)))
        meanings = [document.markers.of_label(name.strip("*_ ")) for name in names]
        titles = [entry.title for member in members if (entry := document.entry_on(member)) and entry.title]

        self.label = self._take(self._mostly(_REGISTER_NUMBER.fullmatch))
        self.number = self._take(lambda n: names[n].lower() in ("#", "no", "no.", "序号") or self._counts_up(n))
        self.is_numbered = self.number is not None
        numbers = [int(cell) for cell in self._cells(self.number) if cell.isdecimal() and not is_new]
        self.last_number = max(numbers, default=0)
        self.title = self._take(
            lambda n: "title" in meanings[n],
            self._mostly(lambda cell: any(title in cell for title in titles)),
            lambda n: "link" in meanings[n],
            lambda n: True,
        )
        title_is_link = self.title is not None and self._mostly(_has_reference)(self.title)
        self.link = self._take(
            lambda n: "link" in meanings[n] and self._mostly(_has_reference)(n),
            lambda n: "link" in meanings[n] and not members,
            lambda n: not title_is_link and self._mostly(_has_reference)(n),
        )
        self.remark = self._take(
            lambda n: bool(meanings[n] & {"summary", "commentary"}),
            lambda n: not meanings[n] and self._mostly(_is_remark)(n),
        )

    def wordings(self, item: Item, remark: str | None, position: int, label: str | None) -> Iterator[list[str]]:
        """As `ListWriter.wordings`. A table with no column for remarks gets none."""
        style = Style.shared_by(self._cells(self.title) or [""], [], in_chinese=self.in_chinese)
        reference = self._reference(item)
        titled = _bare(item) if reference and not any(map(_has_reference, self._cells(self.title))) else item
        for each in replace(style, line_break=None).plainest_first():
            title = each.write(titled, remark if label and self.remark is None else None)
            cells = {
                self.number: str(self.last_number + position),
                self.label: label,
                self.link: reference,
                self.remark: remark and as_markdown(remark),
                self.title: f"{label} {title}" if label and self.label is None else title,
            }
            yield [self._row([cells.get(n) or self._placeholder() for n in range(len(self.columns))])]

    def _reference(self, item: Item) -> str | None:
        if self.link is None:
            return None
        cells = self._cells(self.link)
        models = [f"x [{cell}](x)" if ARXIV_NUMBER.fullmatch(cell) else f"x {cell}" for cell in cells]
        reference = Style.shared_by(models, [], in_chinese=self.in_chinese).reference
        if not (reference and reference.can_write(item)):
            reference = Reference(label="链接" if self.in_chinese else "link")
        written = [reference.of(item) if reference.lead == " " else reference.around(reference.of(item)).strip()]
        is_id_missing = item.citable and item.citable != item.linked_identifier
        return " ".join(written * bool(item.link) + ([spelled(item.key)] if is_id_missing else [])) or None

    def _row(self, cells: list[str]) -> str:
        pad = " " if " |" in self.model_row or "| " in self.model_row else ""
        row = f"{pad}|{pad}".join(cells)
        has_borders = self.model_row.lstrip().startswith("|") or not (cells[0] and cells[-1])
        indent = self.model_row[: len(self.model_row) - len(self.model_row.lstrip())]
        return indent + (f"|{pad}{row}{pad}|" if has_borders else row)

    def _placeholder(self) -> str:
        return next((cell for cells in self.columns for cell in cells if cell in _PLACEHOLDERS), "")

    def _cells(self, column: int | None) -> list[str]:
        return [] if column is None else self.columns[column]

    def _take(self, *tests: Callable[[int], object]) -> int | None:
        """Assigns the first free column that passes the first test that any passes."""
        column = next((n for test in tests for n in self._unassigned if test(n)), None)
        if column is not None:
            self._unassigned.remove(column)
        return column

    def _mostly(self, test: Callable[[str], object]) -> Callable[[int], bool]:
        return lambda n: 2 * sum(bool(test(cell)) for cell in self.columns[n]) >= max(len(self.columns[n]), 1)

    def _counts_up(self, column: int) -> bool:
        cells = self.columns[column]
        return column == 0 and bool(cells) and all(cell.isdecimal() and len(cell) < 4 for cell in cells)


def cells_of(row: str) -> list[str]:
    cells = [cell.strip() for cell in _CELL_BORDER.split(row.strip())]
    return cells[not cells[0] : len(cells) - (not cells[-1])]


def _has_reference(cell: str) -> bool:
    return bool(re.search(r"\]\(|://|\d{4}\.\d{4}", cell))


def _is_remark(cell: str) -> bool:
    return word_count(cell) >= _WORDS_IN_A_REMARK and not _has_reference(cell)


def _bare(item: Item) -> Item:
    """For a title's cell, where the link has a cell of its own."""
    return replace(item, key=f"name:{item.title}", url=None)
