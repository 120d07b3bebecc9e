"""A lineage as a tree."""

import io

from rich.console import Console
from rich.text import Text
from rich.tree import Tree

from netnew.results.lineage import Origin

_NO_WRAPPING = 10_000


def render_lineage(origin: Origin) -> str:
    """A branch that has been drawn already ends in an ellipsis."""
    drawn: set[str] = set()

    def branch(node: Origin) -> Tree:
        if node.parents and node.name in drawn:
            return Tree(Text(f"{node.name} …"))
        drawn.add(node.name)
        tree = Tree(Text(node.name))
        tree.children = [branch(parent) for parent in node.parents]
        return tree

    output = io.StringIO()
    Console(file=output, width=_NO_WRAPPING, color_system=None).print(branch(origin))
    return output.getvalue()
