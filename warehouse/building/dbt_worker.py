"""The other end of `DbtProcess`: parses the project, then runs each command that comes on stdin. A failure ends it."""

import gc
import json
import os
import signal
import sys
import threading
from queue import SimpleQueue
from typing import Any

_QUIET = ["--log-level", "none", "--log-level-file", "none", "--no-write-json", "--no-version-check"]


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # netnew gets it too, and stops this process
    commands: SimpleQueue[str] = SimpleQueue()
    threading.Thread(target=_listen, args=(commands,), daemon=True).start()
    gc.disable()  # collecting as it goes costs dbt a second
    from dbt.adapters.duckdb.connections import DuckDBConnectionManager
    from dbt.cli.main import dbtRunner

    parsed = _or_exit(dbtRunner().invoke(["parse", *_QUIET]))
    gc.freeze()
    while True:
        manifest = parsed.deepcopy()  # a run leaves its compiled SQL in the manifest
        copy_folder, *command = json.loads(commands.get())
        os.chdir(copy_folder)
        _or_exit(dbtRunner(manifest, callbacks=[_report]).invoke([*command, *_QUIET]))
        # dbt-duckdb itself lets go of the file only at exit.
        DuckDBConnectionManager.close_all_connections()  # type: ignore[no-untyped-call]
        os.write(1, b"succeeded\n")
        gc.collect()


def _or_exit(outcome: Any) -> Any:
    if outcome.success:
        return outcome.result
    if outcome.exception:
        print(outcome.exception)
    for node in getattr(outcome.result, "results", []):
        if node.status in ("error", "fail"):
            print(f"dbt {node.node.resource_type} {node.node.name}: {node.message}")
    sys.stdout.flush()
    os._exit(1)  # the interpreter takes a while to tear dbt down


def _listen(commands: SimpleQueue[str]) -> None:
    for line in sys.stdin:
        commands.put(line)
    os._exit(1)  # netnew has died, and its lock with it: stop writing


def _report(event: Any) -> None:
    if event.info.name == "LogStartLine":
        line = f"progress {event.data.index} {event.data.total}\n"
        os.write(1, line.encode())  # one write, as threads share the pipe
