"""Lets a bare `dbt build` extract first: dbt-duckdb calls this when it opens the warehouse."""

import os
from pathlib import Path

from dbt.adapters.duckdb.plugins import BasePlugin
from duckdb import DuckDBPyConnection

from netnew.core.config import load_config
from netnew.core.scan import scan
from netnew.warehouse.building.build import drop_derived
from netnew.warehouse.loading.history import copy_history, read_meta, write_meta
from netnew.warehouse.loading.load import load
from netnew.warehouse.release import release_digest


class Plugin(BasePlugin):
    def configure_connection(self, conn: DuckDBPyConnection) -> None:
        config = load_config(Path(os.environ.get("NETNEW_KB") or _example()))
        meta = read_meta(conn)
        is_anothers = meta.get("owner", str(config.root)) != str(config.root)
        if is_anothers:
            _shelve_history(conn, f"history_{meta['warehouse_id']}")
        if is_anothers or meta.get("release") != release_digest():
            drop_derived(conn)
        load(conn, config, scan(config))
        write_meta(conn, owner=config.root, release=release_digest())


def _example() -> Path:
    """It lies beside the project in a clone, wherever netnew itself is installed."""
    return Path(os.environ.get("DBT_PROJECT_DIR", "."), "..", "examples", "kb")


def _shelve_history(connection: DuckDBPyConnection, schema: str) -> None:
    """This one warehouse serves whichever knowledge base NETNEW_KB names, and their histories must not mix."""
    [(database,)] = connection.execute("select current_database()").fetchall()
    copy_history(connection, database, schema)
    connection.execute("drop schema history cascade")
