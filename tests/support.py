"""Knowledge bases to test on, and ways to read them."""

import json
import shutil
import subprocess
from pathlib import Path

from click.testing import CliRunner

from netnew.cli import main
from netnew.core.config import Config
from netnew.extract.kinds.documents import read_document
from netnew.extract.kinds.rules import Rules
from netnew.extract.markers import Markers

ROOT = Path(__file__).parent.parent
MARKERS = Markers(Rules().markers())
MARTS = (
    "notes mentions items item_identifiers placements daily_increment daily_summary finding_history key_points"
    " neighbours living_documents topic_axes corrections days near_misses topic_terms backlog axis_trends authors"
)


class KB:
    def __init__(self, root, files=None):
        self.root = Path(root)
        self.root.mkdir(parents=True, exist_ok=True)
        self.db = self.root / ".netnew" / "warehouse.duckdb"
        for path, content in (files or {}).items():
            self.write(path, content)

    def write(self, path, content):
        file = self.root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else content.encode())

    def copy(self, root):
        """With its warehouse, which saves a build."""
        shutil.copytree(self.root, root)
        return KB(root)

    def attempt(self, *arguments):
        return CliRunner().invoke(main, list(map(str, arguments)), env={"NETNEW_KB": str(self.root), "NETNEW_DB": None})

    def run(self, *arguments):
        result = self.attempt(*arguments)
        assert result.exit_code == 0, result.stderr
        return result.stdout

    def refusal(self, *arguments):
        result = self.attempt(*arguments)
        assert result.exit_code == 2, result.output
        assert "unexpected" not in result.stderr
        return result.stderr

    def rows(self, query, *options):
        return [tuple(row.values()) for row in json.loads(self.run("sql", query, "--format", "json", *options))]

    def brief(self, *options):
        return {item["item_key"]: item for item in json.loads(self.run("brief", "--format", "json", *options))["items"]}

    def marts(self, *options):
        return {mart: self.rows(f"from {mart} order by all", *options) for mart in MARTS.split()}

    def commit(self, when):
        for command in ("init -q", "add -A", "-c user.name=t -c user.email=t@example.org commit -qm notes"):
            dates = {"GIT_AUTHOR_DATE": when, "GIT_COMMITTER_DATE": when}
            subprocess.run([shutil.which("git"), *command.split()], cwd=self.root, env=dates, check=True)


def note(*entries):
    """Each entry is a title and then its paragraphs."""
    return "# Notes\n\n" + "".join("## " + "\n\n".join(entry) + "\n\n" for entry in entries)


def read(content, path="inbox/ann/2031-03-05.md", kind="note", **settings):
    data = content if isinstance(content, bytes) else content.encode()
    return read_document(path, kind, data, Config(Path(), **settings), MARKERS)


def subjects(document):
    """Each entry's title and the identifiers of its subject."""
    entries = [entry for entry in document.entries if entry.shape != "prose"]
    return [(entry.title, *(link.identifier for link in entry.links if link.role == "subject")) for entry in entries]
