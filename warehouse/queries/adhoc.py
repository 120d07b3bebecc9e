"""Ad-hoc SQL: one query that only reads the warehouse."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import duckdb
import sqlglot
from sqlglot import exp

from netnew.core.errors import NetnewError
from netnew.results.table import Table
from netnew.warehouse.reading import Warehouse, is_damage, literal

if TYPE_CHECKING:
    import polars

_READS = (exp.Query, exp.Describe, exp.Summarize, exp.Show, exp.Pivot, exp.Values)
_WRITES = (exp.DML, exp.DDL, exp.Into, exp.Command)
_REFUSAL = "`sql` is read-only: it takes one SELECT, WITH, FROM, DESCRIBE, SUMMARIZE or SHOW query"


def check_query(query: str) -> None:
    """sqlglot refuses what it knows to write. Where it cannot parse, DuckDB's own parser decides."""
    logging.getLogger("sqlglot").setLevel(logging.ERROR)
    try:
        statements = [
            tree for tree in sqlglot.parse(query, read="duckdb") if tree and not isinstance(tree, exp.Semicolon)
        ]
        is_read = len(statements) == 1 and isinstance(statements[0], _READS) and not statements[0].find(*_WRITES)
    except sqlglot.errors.SqlglotError:
        try:
            is_read = [statement.type for statement in duckdb.extract_statements(query)] == [
                duckdb.StatementType.SELECT
            ]
        except duckdb.Error as error:
            raise NetnewError(f"{error}\n{_REFUSAL}") from error
    if not is_read:
        raise NetnewError(_REFUSAL)


def fetch_table(warehouse: Warehouse, query: str, limit: int | None) -> Table:
    if limit is not None and limit < 0:
        raise NetnewError(f"the limit must be at least 0, not {limit}")
    with _confined(warehouse) as connection:
        cursor = connection.execute(query)
        columns = [column[0] for column in cursor.description]
        return Table(columns, cursor.fetchall() if limit is None else cursor.fetchmany(limit))


def fetch_frame(warehouse: Warehouse, query: str) -> "polars.DataFrame":
    import polars

    with _confined(warehouse) as connection:
        # Stored first, so that a failure is DuckDB's own error and not one from the middle of an Arrow stream.
        connection.sql(query).to_table("memory.main.result")
        try:
            return polars.DataFrame(connection.table("memory.main.result"))
        except polars.exceptions.PolarsError as error:
            raise NetnewError(f"polars cannot hold a column of this result; cast it, or use `rows`: {error}") from error


@contextmanager
def _confined(warehouse: Warehouse) -> Iterator[duckdb.DuckDBPyConnection]:
    """A query may always read the folder that DuckDB spills to, so it gets none."""
    memory_limit = os.environ.get("NETNEW_MEMORY_LIMIT", "2GB")
    try:
        warehouse.connection.execute(f"set memory_limit = {literal(memory_limit)}; set temp_directory = ''")
        warehouse.connection.execute("set enable_external_access = false; set lock_configuration = true")
        yield warehouse.connection
    except duckdb.OutOfMemoryException as error:
        raise NetnewError(
            f"the query needs more than {memory_limit} of memory; narrow it, or raise NETNEW_MEMORY_LIMIT"
        ) from error
    except duckdb.PermissionException as error:
        raise NetnewError(
            "`sql` is read-only, and reads only the warehouse: other files are out of its reach"
        ) from error
    except duckdb.Error as error:
        if is_damage(error):
            raise
        raise NetnewError(str(error)) from error
