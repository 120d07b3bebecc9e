"""dbt for people: their commands run on a copy, so that a partial run is never published."""

import logging
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from netnew.core.locks import locked
from netnew.core.workspace import Workspace
from netnew.warehouse.building.build import build, remove_database
from netnew.warehouse.building.dbt import dbt_environment, python_command

_log = logging.getLogger(__name__)
_NEED_NO_DATA = (("docs", "serve"), ("--version",), ())


def run_dbt(workspace: Workspace, arguments: Sequence[str], *, may_build: bool) -> int:
    work = workspace.work / "dbt"
    if tuple(arguments[:2]) in _NEED_NO_DATA or "--help" in arguments:
        return _call(work, arguments)
    if may_build:
        build(workspace)
    status = run_on_copy(workspace, work, arguments)
    if not status and list(arguments[:2]) == ["docs", "generate"]:
        _log.info(f"the site is in {work / 'target'}; `netnew dbt docs serve` opens it")
    return status


def run_on_copy(workspace: Workspace, work: Path, arguments: Sequence[str], *, silent: bool = False) -> int:
    work.mkdir(parents=True, exist_ok=True)
    copy = work / "scratch.duckdb"
    with locked(work / "dbt.lock", "dbt command"):
        remove_database(copy)
        try:
            shutil.copyfile(workspace.db, copy)
            return _call(work, arguments, silent=silent)
        finally:
            remove_database(copy)


def _call(work: Path, arguments: Sequence[str], *, silent: bool = False) -> int:
    command = python_command("from dbt.cli.main import cli; cli(prog_name='netnew dbt')", *arguments)
    return subprocess.run(
        command, env=dbt_environment(work, work / "scratch.duckdb"), capture_output=silent, check=False
    ).returncode
