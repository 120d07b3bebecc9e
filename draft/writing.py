"""Replaces a living document whole, or not at all, and one writer at a time."""

import os
from contextlib import AbstractContextManager
from pathlib import Path

from netnew.core.errors import NetnewError
from netnew.core.files import write_whole
from netnew.core.locks import locked
from netnew.core.workspace import STATE_FOLDER


def one_writer(root: Path) -> AbstractContextManager[None]:
    """The lock is the knowledge base's own, since two warehouses may be built from the same files."""
    folder = root / STATE_FOLDER
    folder.mkdir(exist_ok=True)
    if not (folder / ".gitignore").exists():
        (folder / ".gitignore").write_text("*\n", encoding="utf-8")
    return locked(folder / "draft.lock", "draft")


def replace_if_unchanged(file: Path, before: bytes | None, after: bytes) -> None:
    """`before` is None for a file that did not exist."""

    def refuse_if_changed() -> None:
        """Editors know nothing of our lock."""
        if (file.read_bytes() if file.exists() else None) != before:
            raise NetnewError(f"{file} changed while it was drafted, so nothing was written. Run the command again.")

    if file.exists() and not os.access(file, os.W_OK):
        raise NetnewError(f"{file} is read-only, so nothing was written. Make it writable and run the command again.")
    file.parent.mkdir(parents=True, exist_ok=True)
    write_whole(file, after, last_check=refuse_if_changed)
