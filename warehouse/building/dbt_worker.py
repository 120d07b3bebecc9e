"""The other end of `DbtProcess`: parses the project, waits for one command on stdin, and runs it."""

import gc
import json
import os
import sys
import threading
from queue import SimpleQueue
from typing import Any

_QUIET = ["--log-level", "none", "--log-level-file", "none", "--no-write-json", "--no-version-check"]


def main() -> None:
    commands: SimpleQueue[str] = SimpleQueue()
    threading.Thread(target=_listen, args=(commands,), daemon=True).start()
    gc.disable()  # dbt makes few cycles, and collecting them costs it a second
    from dbt.cli.main import dbtRunner

    _skip_schema_validation()
    result: Any = dbtRunner().invoke(["parse", *_QUIET])
    if result.success:
        result = dbtRunner(result.result, callbacks=[_report]).invoke([*json.loads(commands.get()), *_QUIET])
    if result.exception:
        print(result.exception)
    for node in getattr(result.result, "results", []):
        if node.status in ("error", "fail"):
            print(f"dbt {node.node.resource_type} {node.node.name}: {node.message}")
    sys.stdout.flush()
    os._exit(0 if result.success else 1)  # the interpreter takes a while to tear dbt down


def _skip_schema_validation() -> None:
    """dbt spends a third of a first parse on JSON schemas for the project. A plain `dbt build` in CI checks those."""
    from dbt_common.dataclass_schema import dbtClassMixin

    dbtClassMixin.validate = classmethod(lambda cls, data: None)  # type: ignore[assignment, method-assign]


def _listen(commands: SimpleQueue[str]) -> None:
    for line in sys.stdin:
        commands.put(line)
    os._exit(1)  # netnew has died, and its lock with it: stop writing


def _report(event: Any) -> None:
    if event.info.name == "LogStartLine":
        os.write(
            1, f"progress {event.data.index} {event.data.total}\n".encode()
        )  # one write, as threads share the pipe
