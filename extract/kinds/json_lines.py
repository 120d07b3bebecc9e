"""JSON whose objects know the line that they start on."""

import json
import re
from collections.abc import Iterator
from typing import Any

from netnew.core.errors import UnreadableError

_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[{}]', re.DOTALL)
_FILLED = re.compile(r"[^ \t\n\r]")


class JsonObject(dict[str, Any]):
    line = 1


def read_json(text: str) -> Iterator[Any]:
    """One JSON value, or one a line. Numbers stay text, so that an id keeps its zeros."""
    lines = _opening_lines(text)

    def numbered(fields: dict[str, Any]) -> JsonObject:
        found = JsonObject(fields)
        found.line = next(lines)
        return found

    decoder = json.JSONDecoder(object_hook=numbered, parse_float=str, parse_int=str, strict=False)
    position = 0
    while start := _FILLED.search(text, position):
        try:
            value, position = decoder.raw_decode(text, start.start())
        except json.JSONDecodeError as error:
            place = f"line {error.lineno}, column {error.colno}"
            raise UnreadableError(f"it is not valid JSON: {error.msg} ({place})") from error
        except RecursionError as error:
            raise UnreadableError("its JSON nests too deeply") from error
        yield value


def _opening_lines(text: str) -> Iterator[int]:
    """The first line of each object, in the order in which they close, which is when the decoder hands them over."""
    still_open: list[int] = []
    counted, line = 0, 1
    for token in _TOKEN.finditer(text):
        if token[0] == "{":
            counted, line = token.start(), line + text.count("\n", counted, token.start())
            still_open.append(line)
        elif token[0] == "}":
            yield still_open.pop()
