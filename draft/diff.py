"""A unified diff of two files' bytes, as `git apply` takes it."""

import difflib
import io
import os
import re
from pathlib import Path

_NEEDS_ESCAPE = re.compile(rb'[\x00-\x1f"\\]')


def unified_diff(path: str, before: bytes | None, after: bytes) -> bytes:
    """`before` is None for a new file. Like git, it ends lines at line feeds alone, whatever the encoding."""
    old, new = _name("a", path), _name("b", path)
    lines = list(difflib.diff_bytes(difflib.unified_diff, _lines(before or b""), _lines(after)))[2:]
    if not lines:
        return b""
    header = [b"diff --git " + old + b" " + new]
    header += [b"new file mode 100644", b"--- /dev/null"] if before is None else [b"--- " + _ended(old)]
    header += [b"+++ " + _ended(new)]
    body = (line if line.endswith(b"\n") else line + b"\n\\ No newline at end of file\n" for line in lines)
    return b"\n".join(header) + b"\n" + b"".join(body)


def path_for_git(file: Path, root: Path) -> str:
    """From the top of the file's repository, else of the knowledge base. git follows no symbolic link."""
    real = file.resolve()
    repository = next((folder for folder in real.parents if (folder / ".git").exists()), None)
    if top := repository or (root.resolve() if real.is_relative_to(root.resolve()) else None):
        return real.relative_to(top).as_posix()
    return real.name


def _lines(data: bytes) -> list[bytes]:
    return io.BytesIO(data).readlines()


def _name(side: str, path: str) -> bytes:
    name = os.fsencode(f"{side}/{path}")
    escaped = _NEEDS_ESCAPE.sub(lambda match: b"\\%03o" % match[0][0], name)
    return name if escaped == name else b'"' + escaped + b'"'


def _ended(name: bytes) -> bytes:
    """A tab shows where a name with spaces ends."""
    return name + b"\t" if b" " in name else name
