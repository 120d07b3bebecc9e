"""Writing users' data."""

import os
import shutil
from pathlib import Path


def write_whole(file: Path, data: bytes) -> None:
    """After a failure or a crash, the file is the old one or the new. A link stays a link, and the mode is kept."""
    file = file.resolve()
    draft = file.with_name(f".{file.name}.{os.getpid()}")
    try:
        with draft.open("wb") as opened:
            opened.write(data)
            opened.flush()
            os.fsync(opened.fileno())
        if file.exists():
            shutil.copymode(file, draft)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
