"""What git knows of a knowledge base. Outside a repository, or with no git, it knows nothing."""

import os
import re
import subprocess
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

# A hook, or a shell that was set up for another repository, passes these on.
_POINTS_ELSEWHERE = re.compile(
    r"GIT_(?:DIR|WORK_TREE|IMPLICIT_WORK_TREE|COMMON_DIR|INDEX_FILE|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES"
    r"|QUARANTINE_PATH|NAMESPACE|PREFIX|CEILING_DIRECTORIES|SHALLOW_FILE|GRAFT_FILE|\w+_PATHSPECS)"
)
# A partial clone would fetch what it lacks. Older versions of git know only the second way to forbid that.
_OFFLINE = {"GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": "", "GIT_TERMINAL_PROMPT": "0"}
_LINK_MODE = "120000"


class Change(NamedTuple):
    sha: str  # of the commit
    at: datetime
    status: str  # git's letter: Added, Modified, Deleted, Renamed, Copied
    mode: str
    blob: str
    path: str  # relative to the top of the repository, or of the knowledge base
    former_path: str


def head(root: Path) -> str | None:
    """Changes whenever the history does: a commit, a checkout, or a deepened clone. None if git cannot read it."""
    if not _top(root):
        return ""
    if state := _git(root, "rev-parse", "--is-shallow-repository", "HEAD"):
        return " ".join(state.decode().split())
    return "" if _git(root, "rev-parse", "--git-dir") else None  # a new repository has no HEAD yet


def is_shallow(state: str) -> bool:
    return state.startswith("true")


def changes_of(root: Path, path: str) -> list[Change]:
    """The commits that changed a file on this branch, under any of its names, oldest first."""
    changes = []
    for change in _log(root, "--first-parent", "--follow", "--", path) if _top(root) else ():
        if change.mode != _LINK_MODE:  # a link's content is only the name of its target
            changes.append(change)
        if change.status == "C":  # a copy has no past of its own
            break
    return changes[::-1]


def former_paths(root: Path, changes: list[Change]) -> list[str]:
    """The names that a file had before, within the knowledge base."""
    top = _top(root) or root
    former = (top / change.former_path for change in changes if change.status == "R")
    return [file.relative_to(root).as_posix() for file in former if file.is_relative_to(root)]


def content_after(root: Path, change: Change) -> bytes | None:
    """None if this clone does not have it."""
    return b"" if change.status == "D" else _git(root, "cat-file", "blob", change.blob)


def added_times(root: Path) -> dict[str, datetime]:
    """When each file was first committed, followed through renames."""
    added: dict[str, datetime] = {}
    for change in _log(root, "--reverse", "--relative", "--diff-filter=AR", "--", "."):
        added[change.path] = added.get(change.former_path, change.at) if change.status == "R" else change.at
    return added


def _top(root: Path) -> Path | None:
    return next((folder for folder in (root, *root.parents) if (folder / ".git").exists()), None)


def _log(root: Path, *arguments: str) -> Iterator[Change]:
    # Finding a file that was renamed and edited at once takes its old content, which a partial clone may lack.
    for renames in ("-M", "-M100%"):
        if (log := _git(root, "log", "-z", "--raw", "--no-abbrev", "--format=%H %ct", renames, *arguments)) is not None:
            break
    words = iter((log or b"").decode(errors="backslashreplace").split("\0"))
    sha, seconds = "", "0"
    for word in filter(None, (word.strip() for word in words)):
        if not word.startswith(":"):
            sha, seconds = word.split()
            continue
        _, mode, _, blob, status = word.split()
        former_path = next(words)
        path = next(words) if status[0] in "RC" else former_path
        yield Change(sha, datetime.fromtimestamp(int(seconds), UTC), status[0], mode, blob, path, former_path)


def _git(root: Path, *arguments: str) -> bytes | None:
    command = [
        "git",
        "--literal-pathspecs",
        "-c",
        "log.showSignature=false",
        "-c",
        "log.showRoot=true",
        "-c",
        "diff.relative=false",
    ]
    environment = {name: value for name, value in os.environ.items() if not _POINTS_ELSEWHERE.fullmatch(name)}
    try:
        done = subprocess.run(
            [*command, "-C", str(root), *arguments],
            env=environment | _OFFLINE,
            capture_output=True,
            stdin=subprocess.DEVNULL,
            check=False,
        )
    except OSError:
        return None
    return done.stdout if done.returncode == 0 else None
