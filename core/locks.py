"""Locks that the operating system releases when their process dies."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from netnew.core.workspace import warn


@contextmanager
def locked(file: Path, holder: str) -> Iterator[None]:
    from filelock import FileLock, Timeout  # most commands take no lock

    lock = FileLock(file)
    try:
        lock.acquire(timeout=1)
    except Timeout:
        warn(f"waiting for another {holder} to finish")
        lock.acquire()
    try:
        yield
    finally:
        lock.release()
