"""Runs dbt in a process of its own, which can start while the files load, and can be kept for the next build."""

import json
import os
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path

from netnew.core.processes import python_command
from netnew.core.progress import report_progress
from netnew.core.scan import PACKAGE
from netnew.warehouse.release import project_files, release_digest

BUILD_ALL = ("build", "--full-refresh")
# Seeds, views and functions depend on netnew's release alone, so an incremental build finds them in the copy.
_TABLES_AND_TESTS = ("config.materialized:table", "config.materialized:incremental", "test_type:data")
BUILD_TABLES = ("build", "--cache-selected-only", "--select", *_TABLES_AND_TESTS)
BUILD_FOR_NOTES = (*BUILD_TABLES, "--exclude", "tag:unmoved_by_notes")

# On Linux, DuckDB returns freed memory to the system within a second, and the next model has to ask for it again.
_KEEP_FREED_MEMORY = {"DUCKDB_JE_MALLOC_CONF": "dirty_decay_ms:30000"}
_BUILDS_PER_PROCESS = 100  # then it is replaced, so that nothing that dbt holds on to can pile up


class DbtFailedError(Exception):
    pass


def dbt_environment(project: Path, work: Path) -> dict[str, str]:
    """Points dbt at `project`, and all that it writes at `work`. Other projects' settings are left out."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("DBT_")}
    ours = {
        "DBT_PROJECT_DIR": str(project),
        "DBT_PROFILES_DIR": str(project),
        "DBT_TARGET": "managed",
        "DBT_TARGET_PATH": str(work / "target"),
        "DBT_LOG_PATH": str(work / "logs"),
        "DO_NOT_TRACK": "1",
        "PYTHONUTF8": "1",
    }
    return _KEEP_FREED_MEMORY | inherited | ours


def lay_out_project(folder: Path, *, afresh: bool = False) -> Path:
    """Copies only what a build needs, since dbt parses all that a project holds, and the tests would double that."""
    stamp = folder / release_digest()
    if afresh or not stamp.exists():
        shutil.rmtree(folder, ignore_errors=True)
        for path in project_files():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(PACKAGE / path, folder / path)
        stamp.touch()
    return folder / "dbt_project"


class DbtProcess:
    """Starts, parses and plans the likeliest command at once. It has a database open only while it runs one."""

    def __init__(self, folder: Path, *, afresh: bool = False) -> None:
        self.n_commands = 0
        likeliest = BUILD_ALL if afresh else BUILD_FOR_NOTES
        self.process = subprocess.Popen(
            python_command("from netnew.warehouse.building.dbt_worker import main; main()", *likeliest),
            env=dbt_environment(lay_out_project(folder, afresh=afresh), folder) | {"PYTHONWARNINGS": "ignore"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )

    def run(self, command: Sequence[str], copy_folder: Path) -> None:
        """dbt-duckdb reads a path as a URL, which `#` breaks. So dbt runs in the folder of the database."""
        assert self.process.stdin and self.process.stdout
        self.n_commands += 1
        with suppress(BrokenPipeError):  # it has failed already, and its output says why
            os.write(self.process.stdin.fileno(), json.dumps([str(copy_folder), *command]).encode() + b"\n")
        said = []
        for line in self.process.stdout:
            match line.split():
                case ["succeeded"]:
                    return
                case ["progress", done, total]:
                    report_progress("Running models", int(done), int(total))
                case _:
                    said.append(line)
        raise DbtFailedError("".join(said).strip() or f"dbt stopped with status {self.process.wait()}")

    def stop(self) -> None:
        self.process.kill()
        self.process.communicate()


@dataclass
class _KeptDbt:
    folder: Path
    dbt: DbtProcess

    def replace(self) -> None:
        self.dbt.stop()
        self.dbt = DbtProcess(self.folder)


_kept: ContextVar[_KeptDbt | None] = ContextVar("kept_dbt", default=None)


@contextmanager
def keeping_dbt_started(folder: Path) -> Iterator[None]:
    """Within this, builds share one dbt, which saves each of them its start. It works in `folder`."""
    kept = _KeptDbt(folder, DbtProcess(folder))
    token = _kept.set(kept)
    try:
        yield
    finally:
        _kept.reset(token)
        kept.dbt.stop()


@contextmanager
def started_dbt(folder: Path, *, afresh: bool) -> Iterator[DbtProcess]:
    """The dbt that is being kept, if there is one; else a new one in `folder`, for this build alone."""
    kept = _kept.get()
    if not kept:
        dbt = DbtProcess(folder, afresh=afresh)
        try:
            yield dbt
        finally:
            dbt.stop()
        return
    if kept.dbt.process.poll() is not None:
        kept.replace()
    is_reusable = False
    try:
        yield kept.dbt
        is_reusable = kept.dbt.n_commands < _BUILDS_PER_PROCESS
    finally:
        if not is_reusable:
            kept.replace()
