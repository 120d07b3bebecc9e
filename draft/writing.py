"""Replaces a living document whole, or not at all."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from netnew.core.errors import NetnewError


def replace_if_unchanged(file: Path, before: bytes | None, after: bytes) -> None:
    """`before` is None for a file that did not exist. A symbolic link stays one, and the file keeps its mode."""
    real = file.resolve()
    if before is not None and not os.access(real, os.W_OK):
        raise NetnewError(f"{file} is read-only, so nothing was written. Make it writable and run the command again.")
    real.parent.mkdir(parents=True, exist_ok=True)
    pending = real.with_name(f".{real.name}.{os.getpid()}")
    try:
        with pending.open("wb") as opened:
            _copy_permissions(real, pending)
            opened.write(after)
            opened.flush()
            os.fsync(opened.fileno())
        # Editors know nothing of our lock, so look once more, as late as possible.
        if (real.read_bytes() if real.exists() else None) != before:
            raise NetnewError(f"{file} changed while it was drafted, so nothing was written. Run the command again.")
        pending.replace(real)
    finally:
        pending.unlink(missing_ok=True)


def _copy_permissions(original: Path, copy: Path) -> None:
    if not original.exists():
        return
    if hasattr(os, "chown"):
        status = original.stat()
        for owner, group in ((-1, status.st_gid), (status.st_uid, -1)):
            with suppress(PermissionError):  # only some users may give a file away
                os.chown(copy, owner, group)
    shutil.copymode(original, copy)
