"""Opens a published warehouse to read, and tells whether it is up to date."""

import json
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import fields, replace
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import duckdb

from netnew.core.errors import DamagedError, NetnewError
from netnew.core.scan import Source, digest_of, fingerprint, modified_at
from netnew.core.workspace import Workspace
from netnew.warehouse.loading import git
from netnew.warehouse.loading.history import read_meta
from netnew.warehouse.release import release_digest

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Row = dict[str, Any]
Answer = TypeVar("Answer")
Result = TypeVar("Result", bound="DataclassInstance")
OFFLINE: dict[str, Any] = {"autoinstall_known_extensions": False}


class Warehouse:
    def __init__(self, connection: duckdb.DuckDBPyConnection, workspace: Workspace) -> None:
        self.connection = connection
        self.workspace = workspace
        self.meta = read_meta(connection)
        if not self.meta:
            raise NetnewError(
                f"{workspace.db} is a database, but not a netnew warehouse. Give another --db; it is unchanged."
            )

    def rows(self, query: str, **parameters: object) -> list[Row]:
        cursor = self.connection.execute(query, parameters)
        names = [column[0] for column in cursor.description]
        return [dict(zip(names, values, strict=True)) for values in cursor.fetchall()]

    def column(self, query: str, **parameters: object) -> list[Any]:
        return [values[0] for values in self.connection.execute(query, parameters).fetchall()]

    def fetch(self, result: type[Result], source: str) -> list[Result]:
        """Selects the dataclass's fields, as columns, from `source`: a relation and the clauses after it."""
        return self.fetch_by("null", result, source)[None]

    def fetch_by(
        self, key: str, result: type[Result], source: str, *, without: Collection[str] = ()
    ) -> defaultdict[Any, list[Result]]:
        """The same, grouped by the column `key`. The fields in `without` are not read, and keep their defaults."""
        names = [field.name for field in fields(result) if field.name not in without]
        columns = ", ".join(f'"{name}"' for name in names)
        grouped = defaultdict(list)
        for group, *values in self.connection.execute(f"select {key}, {columns} from {source}").fetchall():
            grouped[group].append(result(**dict(zip(names, values, strict=True))))
        return grouped

    @contextmanager
    def meanwhile(self, question: Callable[["Warehouse"], Answer]) -> Iterator[Future[Answer]]:
        """Asks on a second connection, so that another core can answer."""
        with self.connection.cursor() as cursor, ThreadPoolExecutor(1) as thread:
            _use_warehouse(cursor, self.workspace)
            yield thread.submit(question, Warehouse(cursor, self.workspace))

    def check_owner(self) -> None:
        built_from = (self.workspace.db.parent / self.meta["owner"]).resolve() if "owner" in self.meta else None
        if built_from not in (None, self.workspace.config.root):
            raise NetnewError(
                f"{self.workspace.db} was built from another knowledge base, {built_from},"
                f" not {self.workspace.config.root}."
                " Give another --db; or, if the knowledge base has moved, run `netnew build --adopt`."
            )

    def is_current(self, sources: list[Source]) -> bool:
        config = self.workspace.config
        return (
            self.meta.get("release") == release_digest()
            and self.meta.get("settings") == settings_digest(self.workspace)
            and self.meta["files"] == fingerprint({source.path: source.digest for source in sources})
            and git.head(config.root) in (None, self.meta["git_head"])
            and all(modified_at(config.root / path) == at for path, at in json.loads(self.meta["file_times"]).items())
        )


def settings_digest(workspace: Workspace) -> str:
    return digest_of(repr(replace(workspace.config, root=Path())).encode())


def literal(text: object) -> str:
    """For the statements that take no parameters."""
    as_unicode = str(text).encode(errors="replace").decode()  # a terminal may send bytes that are not UTF-8
    return "'" + as_unicode.replace("'", "''") + "'"


def any_of(texts: Iterable[str]) -> str:
    """The right side of `in`, as constants, which DuckDB pushes down through the views."""
    return f"({', '.join(map(literal, texts)) or 'null'})"


def moment(at: datetime) -> str:
    return f"timestamptz '{at.isoformat()}'"


def is_damage(error: duckdb.Error) -> bool:
    """Tells a broken file from a full disk, a lock or a denied read."""
    signs = ("corrupt database", "not a valid duckdb", "could not read enough", "could not read all", "to deserialize")
    return isinstance(error, duckdb.SerializationException) or any(sign in str(error).lower() for sign in signs)


@contextmanager
def open_warehouse(workspace: Workspace) -> Iterator[Warehouse]:
    try:
        with duckdb.connect(config=OFFLINE) as connection, _attached(connection, workspace.db):
            _use_warehouse(connection, workspace)
            yield Warehouse(connection, workspace)
    except duckdb.Error as error:
        if is_damage(error):
            raise DamagedError(str(error).splitlines()[0]) from error
        if "database file with version" in str(error):
            raise NetnewError(
                f"{workspace.db} was written by a newer DuckDB. Upgrade netnew; the file is unchanged."
            ) from error
        raise


def _use_warehouse(connection: duckdb.DuckDBPyConnection, workspace: Workspace) -> None:
    connection.execute(f"use warehouse; set timezone = {literal(workspace.config.timezone)}")


@contextmanager
def _attached(connection: duckdb.DuckDBPyConnection, db: Path) -> Iterator[None]:
    # Under a name of ours, since a file called raw.duckdb would make the schema `raw` ambiguous.
    attach = "attach {} as warehouse (read_only, type duckdb)"
    try:
        connection.execute(attach.format(literal(db)))
    except duckdb.IOException as error:
        if "lock" not in str(error).lower().replace("block", ""):
            raise
    else:
        yield
        return
    # Someone has it open in DuckDB's default mode, which shuts out even readers.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        connection.execute(attach.format(literal(shutil.copyfile(db, Path(folder, "copy.duckdb")))))
        yield
