"""Locks that the operating system releases when their process dies."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_log = logging.getLogger(__name__)


@contextmanager
def locked(file: Path, holder: str) -> Iterator[None]:
    from filelock import FileLock, Timeout  # most commands take no lock

    lock = FileLock(file)
    try:
        lock.acquire(timeout=1)
    except Timeout:
        _log.info(f"waiting for another {holder} to finish")
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def is_held(file: Path) -> bool:
    if not file.exists():
        return False
    from filelock import FileLock, Timeout

    try:
        with FileLock(file, blocking=False):
            return False
    except Timeout:
        return True
