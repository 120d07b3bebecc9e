"""Parses files in batches, on every core when there are many.

The helpers are plain subprocesses. Those of `multiprocessing` would run a user's script again as they start.
"""

import gc
import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import lru_cache, partial
from queue import SimpleQueue
from threading import Thread
from typing import NamedTuple

from netnew.core.config import Config
from netnew.core.errors import UnreadableError
from netnew.core.processes import python_command
from netnew.core.scan import cause_of, digest_of, digest_of_failure, read_bytes
from netnew.extract.kinds.documents import read_document, unreadable
from netnew.extract.markers import Markers
from netnew.warehouse.loading.tables import FILE_TABLES, FileKey, Rows, add_rows

_FILES_PER_BATCH = 15  # small, so that the processes finish together
_FILES_PER_PROCESS = 200  # fewer do not pay for its start
_MOST_PROCESSES = 8
_PIPE_BYTES = 2**20  # room for a whole batch's rows, so that a helper never waits to hand them in


class Job(NamedTuple):
    file_id: int
    path: str
    kind: str
    content: str | bytes  # where to read it, or a stored version's bytes


Parse = Callable[[list[Job]], Rows]
NumberedBatches = list[tuple[int, list[Job]]]


def parse_files(jobs: list[Job], config: Config, markers: tuple[tuple[str, str], ...]) -> Iterator[Rows]:
    """Yields the batches' rows in no fixed order.

    The helpers work from the front, and this process from the back, until they meet. So it does what a helper leaves.
    """
    waiting = {start: jobs[start : start + _FILES_PER_BATCH] for start in range(0, len(jobs), _FILES_PER_BATCH)}
    parse = partial(_parse_batch, config, markers)
    n_helpers = min(os.cpu_count() or 1, _MOST_PROCESSES, len(jobs) // _FILES_PER_PROCESS) - 1
    handed_in: SimpleQueue[tuple[int, Rows]] = SimpleQueue()
    with _collecting_no_garbage(), ExitStack() as helpers:
        for n in range(n_helpers):
            helpers.enter_context(_helper(parse, list(waiting.items())[n::n_helpers], handed_in))
        while waiting:
            if handed_in.empty():
                yield parse(waiting.popitem()[1])
            else:
                start, rows = handed_in.get()
                if waiting.pop(start, None):
                    yield rows


@contextmanager
def _helper(parse: Parse, batches: NumberedBatches, handed_in: SimpleQueue[tuple[int, Rows]]) -> Iterator[None]:
    command = python_command(f"from {__name__} import help_to_parse; help_to_parse()")
    pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=nowhere, pipesize=_PIPE_BYTES) as process:

        def converse() -> None:
            assert process.stdin and process.stdout
            with suppress(EOFError, OSError, pickle.UnpicklingError):  # it has finished, or was stopped
                with process.stdin:
                    pickle.dump((parse, batches), process.stdin)
                while True:
                    handed_in.put(pickle.load(process.stdout))

        thread = Thread(target=converse, daemon=True)
        thread.start()
        try:
            yield
        finally:
            process.kill()
            thread.join()


def help_to_parse() -> None:
    """A helper's whole life. If netnew dies, the next write ends it."""
    parse, batches = pickle.load(sys.stdin.buffer)
    with _collecting_no_garbage():
        for start, jobs in batches:
            sys.stdout.buffer.write(pickle.dumps((start, parse(jobs))))
            sys.stdout.buffer.flush()


@contextmanager
def _collecting_no_garbage() -> Iterator[None]:
    """Outlines have no cycles, and looking for them takes a quarter of the time."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        # These two make all that was kept count as old, so that the next collection need not look through it.
        gc.freeze()
        gc.unfreeze()
        if was_collecting:
            gc.enable()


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
