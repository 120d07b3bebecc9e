"""Parses files in batches, on every core when there are many."""

import gc
import multiprocessing
import os
import threading
from collections import deque
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache, partial
from typing import NamedTuple

from netnew.core.config import Config
from netnew.core.errors import UnreadableError
from netnew.core.scan import cause_of, digest_of, digest_of_failure, read_bytes
from netnew.extract.kinds.documents import read_document, unreadable
from netnew.extract.markers import Markers
from netnew.warehouse.loading.tables import FILE_TABLES, FileKey, Rows, add_rows

_FILES_PER_BATCH = 15  # small, so that the processes finish together
_FILES_PER_PROCESS = 200  # fewer do not pay for its start
_MOST_PROCESSES = 8


class Job(NamedTuple):
    file_id: int
    path: str
    kind: str
    content: str | bytes  # where to read it, or a stored version's bytes


def parse_files(jobs: list[Job], config: Config, markers: tuple[tuple[str, str], ...]) -> Iterator[Rows]:
    """Yields the batches' rows in no fixed order."""
    batches = [jobs[start : start + _FILES_PER_BATCH] for start in range(0, len(jobs), _FILES_PER_BATCH)]
    parse = partial(_parse_batch, config, markers)
    n_helpers = min(os.cpu_count() or 1, _MOST_PROCESSES, len(jobs) // _FILES_PER_PROCESS) - 1
    if n_helpers < 1:
        yield from map(parse, batches)
        return
    # Forking would copy DuckDB's threads and the build lock.
    pool = ProcessPoolExecutor(n_helpers, multiprocessing.get_context("spawn"), _start_helper)
    was_collecting = gc.isenabled()
    gc.disable()  # as in the helpers
    try:
        waiting = deque(pool.submit(parse, batch) for batch in batches)
        while waiting:  # the helpers work from the front, and this process from the back
            if not waiting[0].done() and waiting[-1].cancel():
                waiting.pop()
                yield parse(batches.pop())
            else:
                yield waiting.popleft().result()
    finally:
        if was_collecting:
            gc.enable()
        pool.shutdown(wait=False, cancel_futures=True)  # the helpers are slow to free their caches


def _start_helper() -> None:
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
