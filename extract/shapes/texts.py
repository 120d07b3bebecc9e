"""The text that `search` looks through."""

from netnew.extract.records import Text
from netnew.extract.tree.nodes import Node

TEXT_CHARACTERS = 20_000


def text_of(nodes: list[Node]) -> Text | None:
    """Each node's words on its own line, counted from the first. The cells of a row share one."""
    pieces: list[str] = []
    first = line = 0
    for node in nodes:
        if text := node.head.text:
            if not first:
                first = line = node.line
            elif node.line > line:
                pieces.append("\n" * (node.line - line))
                line = node.line
            else:
                pieces.append(" · ")
            pieces.append(text)
    return Text(first, "".join(pieces)[:TEXT_CHARACTERS]) if pieces else None
