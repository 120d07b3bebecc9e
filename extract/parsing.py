"""Parses files in batches, on every core when there are many."""

import gc
import multiprocessing
import os
import threading
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache, partial
from typing import NamedTuple

from netnew.extract.config import Config
from netnew.extract.documents import read_document, unreadable
from netnew.extract.errors import UnreadableError
from netnew.extract.markers import Markers
from netnew.extract.scan import cause_of, digest_of, digest_of_failure, read_bytes
from netnew.extract.tables import FILE_TABLES, FileKey, Rows, add_rows

_FILES_PER_BATCH = 100
_MOST_WORKERS = 8


class Job(NamedTuple):
    file_id: int
    path: str
    kind: str
    content: str | bytes  # where to read it, or a stored version's bytes


def parse_files(jobs: list[Job], config: Config, markers: tuple[tuple[str, str], ...]) -> Iterator[Rows]:
    batches = [jobs[start : start + _FILES_PER_BATCH] for start in range(0, len(jobs), _FILES_PER_BATCH)]
    parse = partial(_parse_batch, config, markers)
    workers = min(os.cpu_count() or 1, _MOST_WORKERS, len(batches) // 2)
    if workers < 2:
        yield from map(parse, batches)
        return
    # Forking would copy DuckDB's threads and the build lock.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)
    try:
        yield from pool.map(parse, batches)
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    gc.disable()  # outlines have no cycles to collect
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


_markers = lru_cache(maxsize=1)(Markers)


def _parse_batch(config: Config, markers: tuple[tuple[str, str], ...], jobs: list[Job]) -> Rows:
    rows: Rows = {table: [] for table in FILE_TABLES}
    for file_id, path, kind, content in jobs:
        try:
            data = content if isinstance(content, bytes) else read_bytes(content, config)
        except (OSError, UnreadableError) as error:
            digest, document = digest_of_failure(error), unreadable(path, cause_of(error), config)
        else:
            # The digest is of the bytes that were parsed, so a file that changes meanwhile is stale next time.
            digest, document = digest_of(data), read_document(path, kind, data, config, _markers(markers))
        add_rows(rows, FileKey(file_id, path, digest, kind), document, config)
    return rows
