"""Where a model or a column comes from, read by sqlglot from dbt's compiled SQL.

`sqlglot.lineage` finds no origin for a count or a constant, and fails on a union by name, so this walks the scopes.
"""

from difflib import get_close_matches
from functools import cache

import sqlglot
from sqlglot import exp
from sqlglot.optimizer.qualify import qualify
from sqlglot.optimizer.scope import Scope, build_scope

from netnew.core.errors import NetnewError
from netnew.results.lineage import Origin
from netnew.warehouse.building.scratch import compiled_models
from netnew.warehouse.reading import Warehouse


class Lineage:
    def __init__(self, warehouse: Warehouse) -> None:
        self.sql = compiled_models(warehouse.workspace)
        self.columns: dict[str, list[str]] = {}
        self.labels: dict[str, str] = {}
        query = """
            select schema_name, table_name, list(column_name order by column_index) as names
            from duckdb_columns() where not internal group by schema_name, table_name
            order by schema_name != 'history'  -- where a raw table has the same name, the models read that one
        """
        for row in warehouse.rows(query):
            self.columns[row["table_name"]] = row["names"]
            self.labels[row["table_name"]] = f"{row['schema_name']}.{row['table_name']}".removeprefix("main.")
        # An ephemeral model is neither a table nor a function: it is traced as part of the model that reads it.
        functions = "select function_name from duckdb_functions() where function_type = 'table_macro' and not internal"
        self.functions = set(warehouse.column(functions)) & self.sql.keys()
        self.labels |= {function: function for function in self.functions}
        self.of_model = cache(self._of_model)
        self.of_column = cache(self._of_column)
        self._scope = cache(self._read_scope)

    def trace(self, target: str) -> Origin:
        names = target.lower().split(".")
        if names[0] not in self.labels and len(names) > 1:  # a schema
            names = names[1:]
        model = _known("model", names[0], sorted(self.labels))
        return (
            self.of_column(model, _known(f"column of {model}", names[1], self.columns_of(model)))
            if names[1:]
            else self.of_model(model)
        )

    def columns_of(self, model: str) -> list[str]:
        if model not in self.functions:
            return self.columns.get(model, [])
        query = self._scope(model).expression
        assert isinstance(query, exp.Query)
        return query.named_selects

    def _of_model(self, model: str) -> Origin:
        tables = self._parse(model).find_all(exp.Table) if model in self.sql else ()
        return Origin(
            self.labels[model], [self.of_model(name) for name in sorted({t.name for t in tables if t.db} - {model})]
        )

    def _of_column(self, model: str, column: str) -> Origin:
        parents = _inputs(self._scope(model), column, set()) if model in self.sql else set()
        known = sorted((table, name) for table, name in parents if table != model and name in self.columns_of(table))
        return Origin(f"{self.labels[model]}.{column}", [self.of_column(*parent) for parent in known])

    def _parse(self, model: str) -> exp.Expr:
        """With each call of a table function as a plain table."""
        tree = sqlglot.parse_one(self.sql[model], read="duckdb")
        for call in list(tree.find_all(exp.Anonymous)):
            source = call.find_ancestor(exp.Table, exp.Lateral)
            if call.name in self.functions and source:
                source.replace(exp.table_(call.name, db="main", alias=source.alias or call.name))
        return tree

    def _read_scope(self, model: str) -> Scope:
        tree = self._parse(model)
        schema: dict[str, object] = {}
        for table in (table for table in tree.find_all(exp.Table) if table.db):
            tables = schema.setdefault(table.db, {})
            assert isinstance(tables, dict)
            tables[table.name] = dict.fromkeys(self.columns_of(table.name), "unknown")
        # Partial, because sqlglot takes a struct's field for a column that is missing.
        qualified = qualify(
            tree, dialect="duckdb", schema=schema, validate_qualify_columns=False, allow_partial_qualification=True
        )
        scope = build_scope(qualified)
        assert scope
        return scope


def _inputs(scope: Scope, column: str | int, seen: set[tuple[int, str | int]]) -> set[tuple[str, str]]:
    """The table columns that a query's column is computed from, and those that choose the rows that it counts."""
    query = scope.expression
    if (id(query), column) in seen or not isinstance(query, exp.Query):
        return set()
    seen.add((id(query), column))
    names = query.named_selects
    position = column if isinstance(column, int) else names.index(column) if column in names else None
    if isinstance(query, exp.SetOperation):
        by_name = query.args.get("by_name")
        return set().union(
            *(
                _inputs(part, column if by_name or position is None else position, seen)
                for part in scope.set_operation_scopes
            )
        )
    if position is None or position >= len(query.selects):
        return set()
    selected = query.selects[position]
    columns = list(selected.find_all(exp.Column))
    if not columns:  # a constant or a count(*) says something of the rows that it stands for
        deciding = [query.args.get("where"), query.args.get("group"), *(query.args.get("windows") or [])]
        columns = [found for clause in deciding if clause for found in clause.find_all(exp.Column)]
    scopes = {id(inner.expression): inner for inner in scope.traverse()}
    found: set[tuple[str, str]] = set()
    for reference in columns:
        home = scopes.get(id(reference.parent_select), scope)
        source = home.sources.get(reference.table) or scope.sources.get(reference.table)
        if isinstance(source, Scope):
            found |= _inputs(source, reference.name, seen)
        elif isinstance(source, exp.Table):
            found.add((source.name, reference.name))
    return found


def _known(what: str, name: str, names: list[str]) -> str:
    if name not in names:
        raise NetnewError(
            f"no {what} is named {name!r}; did you mean: {', '.join(get_close_matches(name, names, 5, 0.3) or names)}"
        )
    return name
