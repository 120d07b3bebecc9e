"""Ad-hoc SQL: one query that only reads the warehouse."""

import logging
from typing import Any

import duckdb
import sqlglot
from sqlglot import exp

from netnew.core.errors import NetnewError
from netnew.warehouse.reading import Warehouse, is_damage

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


def run_query(warehouse: Warehouse, query: str) -> tuple[list[str], list[tuple[Any, ...]]]:
    """The column names and the rows."""
    warehouse.connection.execute("set enable_external_access = false; set lock_configuration = true")
    try:
        cursor = warehouse.connection.execute(query)
        return [column[0] for column in cursor.description], cursor.fetchall()
    except duckdb.PermissionException as error:
        raise NetnewError(
            "`sql` is read-only, and reads only the warehouse: other files are out of its reach"
        ) from error
    except duckdb.Error as error:
        if is_damage(error):
            raise
        raise NetnewError(str(error)) from error
