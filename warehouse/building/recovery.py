"""A damaged warehouse is set aside, never deleted, and its history is saved if it can still be read."""

import logging
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

import duckdb

from netnew.warehouse.loading.history import copy_history
from netnew.warehouse.reading import OFFLINE, is_damage, literal

_log = logging.getLogger(__name__)


def find_damage(db: Path) -> str | None:
    """Reads every table, since DuckDB checks a block only when it reads it."""
    if not db.exists():
        return None
    try:
        with duckdb.connect(config=OFFLINE) as connection:
            connection.execute(f"attach {literal(db)} as suspect (read_only, type duckdb)")
            for schema, table in connection.execute("select schema_name, table_name from duckdb_tables()").fetchall():
                name = ".".join('"' + part.replace('"', '""') + '"' for part in (schema, table))
                connection.execute(f"select max(hash(whole_row)) from suspect.{name} as whole_row").fetchall()
    except duckdb.Error as error:
        if is_damage(error):
            return str(error).splitlines()[0]
    return None


def set_aside(db: Path, damage: str) -> Path:
    kept = db.with_name(f"{db.name}.damaged-{datetime.now(UTC):%Y%m%dT%H%M%S%f}")
    db.rename(kept)
    with suppress(FileNotFoundError):
        db.with_name(db.name + ".wal").rename(kept.with_name(kept.name + ".wal"))
    _log.warning(f"{db} is damaged ({damage}). It is kept as {kept.name}, and a new warehouse is being built.")
    return kept


def salvage_history(connection: duckdb.DuckDBPyConnection, damaged: Path) -> None:
    """Copies the history into the new warehouse, all of it or none."""
    try:
        connection.execute(f"attach {literal(damaged)} as damaged (read_only, type duckdb)")
        copy_history(connection, "damaged", "history")
    except duckdb.Error:
        connection.execute("drop schema if exists history cascade")
        _log.warning("its history could not be read; living documents' versions start again from git and today's files")
    connection.execute("detach database if exists damaged")
