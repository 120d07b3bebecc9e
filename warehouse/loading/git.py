"""What git knows of a knowledge base. Outside a repository, or with no git, it knows nothing."""

import subprocess
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple


class Commit(NamedTuple):
    sha: str
    at: datetime


def head(root: Path) -> str | None:
    """Changes whenever the history does: a commit, a checkout, or a deepened clone. None if git cannot read it."""
    if not any((folder / ".git").exists() for folder in (root, *root.parents)):
        return ""
    if state := _git(root, "rev-parse", "--is-shallow-repository", "HEAD"):
        return " ".join(state.decode().split())
    return "" if _git(root, "rev-parse", "--git-dir") else None  # a new repository has no HEAD yet


def is_shallow(state: str) -> bool:
    return state.startswith("true")


def commits_of(root: Path, path: str) -> list[Commit]:
    """The commits that changed a file on this branch, oldest first."""
    log = _git(root, "log", "--first-parent", "--reverse", "--format=%H %ct", "--", path).decode()
    return [Commit(sha, datetime.fromtimestamp(int(at), UTC)) for sha, at in map(str.split, log.splitlines())]


def content_at(root: Path, commit: Commit, path: str) -> bytes:
    return _git(root, "cat-file", "blob", f"{commit.sha}:./{path}")


def added_times(root: Path) -> dict[str, datetime]:
    """When each file was first committed, followed through renames."""
    log = _git(
        root,
        "log",
        "--reverse",
        "--relative",
        "-z",
        "-M",
        "--name-status",
        "--diff-filter=AR",
        "--format=%ct",
        "--",
        ".",
    )
    added: dict[str, datetime] = {}
    at = datetime.now(UTC)
    words = iter(log.decode(errors="backslashreplace").split("\0"))
    for word in (word.strip() for word in words):
        if word.isdigit():
            at = datetime.fromtimestamp(int(word), UTC)
        elif word == "A":
            added[next(words)] = at
        elif word.startswith("R"):
            first_added = added.get(next(words), at)
            added[next(words)] = first_added
    return added


def _git(root: Path, *arguments: str) -> bytes:
    command = ["git", "--literal-pathspecs", "-c", "log.showSignature=false", "-C", str(root), *arguments]
    try:
        done = subprocess.run(command, capture_output=True, stdin=subprocess.DEVNULL, check=False)
    except OSError:
        return b""
    return done.stdout if done.returncode == 0 else b""
