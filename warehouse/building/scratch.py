"""dbt for people: their commands run on a copy, so that a partial run is never published."""

import logging
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from netnew.core.errors import NetnewError
from netnew.core.locks import locked
from netnew.core.processes import python_command
from netnew.core.scan import PACKAGE
from netnew.core.workspace import Workspace
from netnew.warehouse.building.build import build
from netnew.warehouse.building.dbt import dbt_environment, lay_out_project
from netnew.warehouse.building.working_copy import working_copy
from netnew.warehouse.release import release_digest

_log = logging.getLogger(__name__)
_NEED_NO_DATA = (("docs", "serve"), ("--version",), ())


def run_dbt(workspace: Workspace, arguments: Sequence[str], *, may_build: bool) -> int:
    work, project = workspace.work / "dbt", PACKAGE / "dbt_project"
    work.mkdir(parents=True, exist_ok=True)
    if tuple(arguments[:2]) in _NEED_NO_DATA or "--help" in arguments:
        return _call(project, work, work, arguments)
    if may_build:
        build(workspace)
    with _on_a_copy(workspace, work) as folder:
        status = _call(project, work, folder, arguments)
    if not status and list(arguments[:2]) == ["docs", "generate"]:
        _log.info(f"the site is in {work / 'target'}; `netnew dbt docs serve` opens it")
    return status


def compiled_models(workspace: Workspace) -> dict[str, str]:
    """Each model's SQL by its name. They are compiled once for each release of netnew."""
    work = workspace.work / "lineage"
    stamp = work / "target" / release_digest()
    if not stamp.exists():
        command = ["compile", "--quiet", "--full-refresh", "--select", "resource_type:model"]
        with _on_a_copy(workspace, work) as folder:
            shutil.rmtree(work / "target", ignore_errors=True)
            if _call(lay_out_project(work / "project"), work, folder, command, silent=True):
                raise NetnewError(f"dbt could not compile the models; its log is in {work / 'logs'}")
            stamp.touch()
    return {file.stem: file.read_text("utf-8") for file in (work / "target/compiled/netnew/models").rglob("*.sql")}


@contextmanager
def _on_a_copy(workspace: Workspace, work: Path) -> Iterator[Path]:
    """Yields the folder that holds the copy."""
    work.mkdir(parents=True, exist_ok=True)
    with locked(work / "dbt.lock", "dbt command"), working_copy(work) as copy:
        shutil.copyfile(workspace.db, copy)
        yield copy.parent


def _call(project: Path, work: Path, folder: Path, arguments: Sequence[str], *, silent: bool = False) -> int:
    command = python_command("from dbt.cli.main import cli; cli(prog_name='netnew dbt')", *arguments)
    environment = dbt_environment(project, work)
    return subprocess.run(command, cwd=folder, env=environment, capture_output=silent, check=False).returncode
