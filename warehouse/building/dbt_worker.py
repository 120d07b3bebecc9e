"""The other end of `DbtProcess`: parses the project, then runs each command that comes on stdin. A failure ends it.

dbt takes half a second to plan a command before it opens the database. So the likeliest command, which the arguments
give, is started ahead of time and held at that point.
"""

import gc
import json
import os
import signal
import sys
import threading
from queue import SimpleQueue
from typing import Any

_QUIET = ["--log-level", "none", "--log-level-file", "none", "--no-write-json", "--no-version-check"]
_PLAN_IS_READY = "ConcurrencyLine"  # the last event before dbt connects


class OtherCommandError(Exception):
    """Ends a command that was started ahead of time and then not asked for."""

    def __init__(self, command: list[str]) -> None:
        self.command = command


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # netnew gets it too, and stops this process
    requests: SimpleQueue[str] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests,), daemon=True).start()
    gc.disable()  # collecting as it goes costs dbt a second
    from dbt.adapters.duckdb.connections import DuckDBConnectionManager
    from dbt.cli.main import dbtRunner

    gc.freeze()  # the modules stay, so no collection need look through them
    likeliest = sys.argv[1:]

    def await_request(event: Any) -> None:
        if event.info.name == _PLAN_IS_READY:
            copy_folder, *command = json.loads(requests.get())
            os.chdir(copy_folder)
            if command != likeliest:
                raise OtherCommandError(command)

    # A run leaves its compiled SQL in its manifest, so each gets its own. Parsing again reads dbt's saved one.
    while True:
        outcome = dbtRunner(callbacks=[await_request, _report]).invoke([*likeliest, *_QUIET])
        if isinstance(outcome.exception, OtherCommandError):
            outcome = dbtRunner(callbacks=[_report]).invoke([*outcome.exception.command, *_QUIET])
        if not outcome.success:
            _exit_with_errors(outcome)
        # dbt-duckdb itself lets go of the file only at exit.
        DuckDBConnectionManager.close_all_connections()  # type: ignore[no-untyped-call]
        os.write(1, b"succeeded\n")
        del outcome
        gc.collect()


def _exit_with_errors(outcome: Any) -> None:
    if outcome.exception:
        print(outcome.exception)
    for node in getattr(outcome.result, "results", []):
        if node.status in ("error", "fail"):
            print(f"dbt {node.node.resource_type} {node.node.name}: {node.message}")
    sys.stdout.flush()
    os._exit(1)  # the interpreter takes a while to tear dbt down


def _listen(requests: SimpleQueue[str]) -> None:
    for line in sys.stdin:
        requests.put(line)
    os._exit(1)  # netnew has died, and its lock with it: stop writing


def _report(event: Any) -> None:
    if event.info.name == "LogStartLine":
        line = f"progress {event.data.index} {event.data.total}\n"
        os.write(1, line.encode())  # one write, as threads share the pipe
