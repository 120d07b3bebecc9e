"""Reads every column of every mart and table function of a warehouse, with whichever DuckDB is installed."""

import sys

import duckdb

WINDOW = "timestamptz '2000-01-01', timestamptz '2100-01-01'"

with duckdb.connect(sys.argv[1], read_only=True) as connection:
    tables = connection.sql("select table_name from information_schema.tables where table_schema = 'main'").fetchall()
    marts = [*(name for (name,) in tables), f"increment({WINDOW})", f"increment_summary({WINDOW})"]
    n_rows = sum(len(connection.sql(f"from main.{mart}").fetchall()) for mart in marts)
print(f"DuckDB {duckdb.__version__} read {n_rows} rows of {len(marts)} marts")
