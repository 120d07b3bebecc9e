"""Runs dbt in a process of its own, since dbt keeps the database locked until its process ends."""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

from netnew.core.scan import PACKAGE

PROJECT = PACKAGE / "dbt_project"


class DbtFailedError(Exception):
    pass


def dbt_environment(work: Path, database: Path) -> dict[str, str]:
    """Points dbt at netnew's project, and all that it writes at `work`. Other projects' settings are left out."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("DBT_")}
    return inherited | {
        "DBT_PROJECT_DIR": str(PROJECT),
        "DBT_PROFILES_DIR": str(PROJECT),
        "DBT_TARGET": "managed",
        "DBT_TARGET_PATH": str(work / "target"),
        "DBT_LOG_PATH": str(work / "logs"),
        "DO_NOT_TRACK": "1",
        "NETNEW_BUILD_DB": str(database),
        "PYTHONUTF8": "1",
    }


def python_command(code: str, *arguments: str) -> list[str]:
    return [sys.executable, "-P", "-c", code, *arguments]  # -P: no code comes from the user's working folder


class DbtProcess:
    """Starts and parses at once, and opens the database only when told to run."""

    def __init__(self, work: Path, database: Path) -> None:
        self.process = subprocess.Popen(
            python_command("from netnew.warehouse.building.dbt_worker import main; main()"),
            env=dbt_environment(work, database) | {"PYTHONWARNINGS": "ignore"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.communicate()

    def run(self, command: Sequence[str], progress: Callable[[int, int], None]) -> None:
        assert self.process.stdin and self.process.stdout
        with suppress(BrokenPipeError):  # it has failed already, and its output says why
            os.write(self.process.stdin.fileno(), json.dumps(command).encode() + b"\n")
        said = []
        for line in self.process.stdout:
            if line.startswith("progress "):
                progress(*map(int, line.split()[1:3]))
            else:
                said.append(line)
        if status := self.process.wait():
            raise DbtFailedError("".join(said).strip() or f"dbt stopped with status {status}")
