"""Builds on a copy of the warehouse, under one lock, and publishes it whole or not at all."""

import logging
import os
import shutil
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import duckdb

from netnew.core.errors import BuildError, DamagedError, NetnewError
from netnew.core.locks import locked
from netnew.core.progress import report_finished, report_progress
from netnew.core.scan import Source
from netnew.core.workspace import Workspace
from netnew.warehouse.building.dbt import DbtFailedError, DbtProcess
from netnew.warehouse.building.recovery import find_damage, salvage_history, set_aside
from netnew.warehouse.loading import git
from netnew.warehouse.loading.history import write_meta
from netnew.warehouse.reading import OFFLINE, literal, open_warehouse, release_digest, settings_digest

_log = logging.getLogger(__name__)
_DERIVED_SCHEMAS = ("raw", "rules", "staging", "intermediate")
_UNSYNCED = OFFLINE | {"fsync_mode": "none"}  # a draft that fails is thrown away
# Seeds, views and functions depend on netnew's release alone, so an incremental build finds them in the copy.
_WHAT_FILES_CHANGE = ("--select", "config.materialized:table", "config.materialized:incremental", "test_type:data")


def build(
    workspace: Workspace,
    *,
    full_refresh: bool = False,
    adopt: bool = False,
    verify: bool = False,
    scanned: list[Source] | None = None,
) -> bool:
    """Returns whether there was anything to do.

    `verify` reads the whole file first, to find damage. `scanned` is the caller's scan, if it has just made one.
    """
    workspace.make_folders()
    with locked(workspace.work / "build.lock", "build"):
        damage = find_damage(workspace.db) if verify else None
        if not damage:
            try:
                if not _is_needed(workspace, scanned, adopt=adopt) and not full_refresh:
                    return False
                _rebuild(workspace, from_scratch=full_refresh or not _is_of_this_release(workspace))
            except DamagedError as error:
                damage = str(error)
            except NetnewError:
                if not (damage := find_damage(workspace.db)):
                    raise
        if damage:
            _rebuild(workspace, from_scratch=True, damaged=set_aside(workspace.db, damage))
    return True


def drop_derived(connection: duckdb.DuckDBPyConnection) -> None:
    for schema in _DERIVED_SCHEMAS:
        connection.execute(f"drop schema if exists {schema} cascade")


def remove_database(file: Path) -> None:
    file.unlink(missing_ok=True)
    file.with_name(file.name + ".wal").unlink(missing_ok=True)


def _is_needed(workspace: Workspace, scanned: list[Source] | None, *, adopt: bool) -> bool:
    if not workspace.db.exists():
        return True
    with open_warehouse(workspace) as warehouse:
        if not adopt:
            warehouse.check_owner()
        return adopt or not warehouse.is_current(scanned or workspace.scan())


def _is_of_this_release(workspace: Workspace) -> bool:
    if not workspace.db.exists():
        return False
    with open_warehouse(workspace) as warehouse:
        return warehouse.meta.get("release") == release_digest()


def _rebuild(workspace: Workspace, *, from_scratch: bool, damaged: Path | None = None) -> None:
    draft = workspace.work / "build.duckdb"
    scope = ("--full-refresh",) if from_scratch else _WHAT_FILES_CHANGE
    command = ["build", "--exclude-resource-type", "unit_test", *scope]
    try:
        # dbt takes seconds to start and parse, so it does that while the files load.
        with DbtProcess(workspace.work, draft) as dbt:
            with _open_draft(draft, workspace.db) as connection:
                if damaged:
                    salvage_history(connection, damaged)
                if from_scratch:
                    drop_derived(connection)
                _extract(connection, workspace, partial(report_progress, "Reading files"))
            _sync(draft)  # most of the file, while dbt is still starting
            dbt.run(command, partial(report_progress, "Running models"))
        _publish(draft, workspace.db)
    except (duckdb.Error, DbtFailedError, OSError, BrokenExecutor) as error:
        kept = "The last good warehouse is unchanged." if workspace.db.exists() else "Nothing was published."
        raise BuildError(f"the build failed: {error}\n{kept}") from error
    finally:
        remove_database(draft)
        report_finished()


def _warn_of_surprises(workspace: Workspace, sources: list[Source]) -> None:
    config = workspace.config
    if not sources:
        _log.warning(f"{config.root} has no notes yet; they go in {config.folders.inbox}/<author>/")
    elif (head := git.head(config.root)) is None:
        _log.warning(
            "git cannot read this repository, so older living documents and commit times are missing."
            " Is git installed? If another user owns the repository, add it to git's safe.directory."
        )
    elif git.is_shallow(head):
        _log.warning(
            "this is a shallow git clone, so older living documents and commit times are missing;"
            " run `git fetch --unshallow`"
        )


@contextmanager
def _open_draft(draft: Path, db: Path) -> Iterator[duckdb.DuckDBPyConnection]:
    remove_database(draft)
    if db.exists():
        shutil.copyfile(db, draft)
    # This storage version lets older DuckDB clients read the marts. A copy keeps the version that it has.
    storage = "" if draft.exists() else ", storage_version 'v1.4.0'"
    with duckdb.connect(config=_UNSYNCED) as connection:
        connection.execute(f"attach {literal(draft)} as build (recovery_mode no_wal_writes{storage}); use build")
        yield connection
        connection.execute("checkpoint build")


def _extract(connection: duckdb.DuckDBPyConnection, workspace: Workspace, progress: Callable[[int, int], None]) -> None:
    from netnew.warehouse.loading.load import load  # imports polars, which a build with nothing to do never needs

    sources = workspace.scan()
    _warn_of_surprises(workspace, sources)
    load(connection, workspace.config, sources, progress)
    write_meta(connection, owner=workspace.owner, release=release_digest(), settings=settings_digest(workspace))


def _publish(draft: Path, db: Path) -> None:
    if draft.with_name(draft.name + ".wal").exists():
        with duckdb.connect(draft, config=_UNSYNCED) as connection:
            connection.execute("checkpoint")
    if db.exists():
        shutil.copymode(db, draft)
    _sync(draft)
    db.with_name(db.name + ".wal").unlink(missing_ok=True)  # it would be replayed into the new file
    draft.replace(db)


def _sync(file: Path) -> None:
    with file.open("rb+") as opened:
        os.fsync(opened.fileno())
