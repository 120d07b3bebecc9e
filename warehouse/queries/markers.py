"""The labels and stock headings that a knowledge base is read with, for commands that read one more file."""

from netnew.core.workspace import Workspace
from netnew.extract.kinds.rules import read_rules
from netnew.extract.markers import Markers


def team_markers(workspace: Workspace) -> Markers:
    rule_files = [source for source in workspace.scan() if source.kind == "rules"]
    return Markers(read_rules(rule_files, workspace.config).markers())
