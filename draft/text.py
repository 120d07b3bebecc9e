"""A file as lines that can be added to, and turned back into the very bytes that it had."""

import re
from dataclasses import dataclass, replace
from typing import Self

from netnew.core.decoding import encoding_of
from netnew.core.errors import UnreadableError

_BOM = "\ufeff"
_RULE = re.compile(r"(?:[-*_] *){3,}")
_LINE_END = re.compile(r"(\r\r\n|\r\n|\r|\n)")


@dataclass(frozen=True)
class Text:
    """Lines are numbered from 1. The last is what follows the last line end, so it is usually empty."""

    encoding: str
    bom: str
    lines: tuple[str, ...]
    ends: tuple[str, ...]

    @classmethod
    def of(cls, data: bytes) -> Self:
        encoding = encoding_of(data)
        try:
            content = data.decode(encoding)
        except UnicodeDecodeError as error:
            raise UnreadableError(f"byte {error.start} is not {encoding}; save the file as UTF-8") from error
        parts = _LINE_END.split(content.removeprefix(_BOM))
        text = cls(encoding, _BOM * content.startswith(_BOM), tuple(parts[::2]), (*parts[1::2], ""))
        if bytes(text) != data:
            raise UnreadableError(f"it would not keep its bytes as {encoding}; save the file as UTF-8")
        return text

    def __str__(self) -> str:
        return "".join(line + end for line, end in zip(self.lines, self.ends, strict=True))

    def __bytes__(self) -> bytes:
        # Markdown reads `&#20013;` as the character, so nothing that the encoding lacks is lost.
        return (self.bom + str(self)).encode(self.encoding, errors="xmlcharrefreplace")

    def line(self, number: int) -> str:
        return self.lines[number - 1] if 0 < number <= len(self.lines) else ""

    def last_filled(self, before: int) -> int:
        """The last line with anything on it that comes before this one, or 0."""
        return next((number for number in range(before - 1, 0, -1) if self.line(number).strip()), 0)

    def rule_after(self, line: int) -> int:
        """The first horizontal rule below the line; else the line after the last. Right under words, it is none."""
        below = range(line + 1, len(self.lines) + 1)
        return next((n for n in below if _RULE.fullmatch(self.line(n)) and not self.line(n - 1).strip()), below.stop)

    def with_line(self, number: int, line: str) -> Self:
        return replace(self, lines=(*self.lines[: number - 1], line, *self.lines[number:]))

    def with_lines_after(self, number: int, lines: list[str]) -> Self:
        """The new lines end as their neighbour does, so a file with no final line end still has none."""
        position = max(number - 1, 0)
        end = self.ends[position] or self.ends[position - 1] or "\n"
        return replace(
            self,
            lines=(*self.lines[:number], *lines, *self.lines[number:]),
            ends=(*self.ends[:position], *[end] * len(lines), *self.ends[position:]),
        )

    def with_block_after(self, number: int, lines: list[str]) -> Self:
        """Sets the new lines apart from what is above and below them."""
        above = [""] if self.line(number).strip() else []
        below = [""] if self.line(number + 1).strip() else []
        return self.with_lines_after(number, [*above, *lines, *below])
