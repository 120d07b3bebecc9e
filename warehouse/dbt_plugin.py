"""Lets a bare `dbt build` extract first: dbt-duckdb calls this when it opens the warehouse."""

import os
from pathlib import Path

from dbt.adapters.duckdb.plugins import BasePlugin
from duckdb import DuckDBPyConnection

from netnew.extract.config import load_config
from netnew.extract.load import load
from netnew.extract.scan import PACKAGE, scan


class Plugin(BasePlugin):
    def configure_connection(self, conn: DuckDBPyConnection) -> None:
        config = load_config(Path(os.environ.get("NETNEW_KB") or PACKAGE / "examples" / "kb"))
        load(conn, config, scan(config))
