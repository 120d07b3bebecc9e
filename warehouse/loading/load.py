"""Brings the raw tables up to date with the files, parsing only what changed."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import polars as pl
from duckdb import DuckDBPyConnection

from netnew.core.config import Config
from netnew.core.scan import Source, digest_of, fingerprint, modified_at, reading_digest
from netnew.extract.kinds.rules import Rules, read_rules
from netnew.warehouse.loading import git, history
from netnew.warehouse.loading.parsing import Job, parse_files
from netnew.warehouse.loading.tables import FILE_TABLES, WHOLE_TABLES, Rows
from netnew.warehouse.loading.vectors import store_vectors
from netnew.warehouse.release import reader_digest

Progress = Callable[[int, int], None]

_ARRIVALS = {"arrivals": {"file_id": "integer", "entry_id": "bigint", "arrival": "integer"}}
_TABLES = FILE_TABLES | WHOLE_TABLES | _ARRIVALS
_POLARS_TYPES = {
    "integer": pl.Int32,
    "bigint": pl.Int64,
    "double": pl.Float64,
    "text": pl.String,
    "boolean": pl.Boolean,
    "timestamptz": pl.Float64,
}
_FILES_PER_INSERT = 500


def load(
    connection: DuckDBPyConnection, config: Config, sources: list[Source], progress: Progress | None = None
) -> None:
    connection.begin()
    meta = history.open_history(connection)
    rules = read_rules([source for source in sources if source.kind == "rules"], config)
    markers = tuple(rules.markers())
    parser = digest_of(repr((reader_digest(), reading_digest(config), markers)).encode())
    _create_tables(connection, replace=meta.get("parser") != parser)
    _replace_whole_tables(connection, config, rules)

    git_head = git.head(config.root) or ""
    living = [source for source in sources if source.kind == "living_doc"]
    history.record_living_versions(connection, living, config, read_git=git_head != meta.get("git_head"))

    first_id, arrival = int(meta["next_file_id"]), history.next_arrival(meta)
    documents = [source for source in sources if source.kind != "rules"]
    jobs = _plan(connection, documents, first_id)
    _parse_and_insert(connection, jobs, config, markers, progress)
    _mark_current_versions(connection, living)
    history.record_arrivals(connection, first_id, arrival)
    store_vectors(connection, config)

    file_times = _date_the_undated(connection, config, in_git=bool(git_head))
    digests = dict(connection.execute("select path, digest from raw.files where is_current").fetchall())
    history.write_meta(
        connection,
        parser=parser,
        all_but_notes=_digest_all_but_notes(connection, config, rules),
        files=fingerprint(digests | rules.digests),
        git_head=git_head,
        file_times=json.dumps(file_times),
        next_file_id=first_id + len(jobs),
        last_arrival=arrival,
    )
    connection.commit()


def _digest_all_but_notes(connection: DuckDBPyConnection, config: Config, rules: Rules) -> str:
    """Changes with the rules, the settings and the living documents."""
    documents = connection.execute("from raw.files where kind = 'living_doc' order by file_id").fetchall()
    versions = connection.execute("from history.living_versions order by position").fetchall()
    return digest_of(repr((config, fingerprint(rules.digests), documents, versions)).encode())


def _create_tables(connection: DuckDBPyConnection, *, replace: bool) -> None:
    connection.execute("create schema if not exists raw")
    for table, columns in _TABLES.items():
        verb = "or replace table" if replace or table in WHOLE_TABLES else "table if not exists"
        connection.execute(
            f"create {verb} raw.{table} ({', '.join(f'{name} {kind}' for name, kind in columns.items())})"
        )


def _replace_whole_tables(connection: DuckDBPyConnection, config: Config, rules: Rules) -> None:
    rows: Rows = {
        f"team_{name}": [(position, *cells.values()) for position, cells in enumerate(table)]
        for name, table in rules.rows.items()
    }
    rows["settings"] = [(config.timezone, config.default_topic, ",".join(config.topics), config.encoder_model)]
    rows["rule_problems"] = [(*problem, modified_at(config.root / problem[0])) for problem in rules.problems]
    _insert(connection, rows)


def _plan(connection: DuckDBPyConnection, documents: list[Source], first_id: int) -> list[Job]:
    """Drops the rows of files that are gone or changed, and returns what is left to parse."""
    versions = connection.execute("select path, digest from history.living_versions where digest is not null")
    wanted: dict[tuple[str, str], tuple[str, str | None]] = dict.fromkeys(versions.fetchall(), ("living_doc", None))
    for source in documents:
        wanted.setdefault((source.path, source.digest), (source.kind, source.location))
    loaded = connection.execute("select path, digest, file_id from raw.files").fetchall()
    if outdated := [file_id for path, digest, file_id in loaded if wanted.pop((path, digest), None) is None]:
        for table in FILE_TABLES | _ARRIVALS:
            connection.execute(f"delete from raw.{table} where file_id in (select unnest(?))", [outdated])

    def stored(digest: str) -> bytes:
        return bytes(
            connection.execute("select content from history.living_contents where digest = ?", [digest]).fetchall()[0][
                0
            ]
        )

    return [
        Job(file_id, path, kind, location or stored(digest))
        for file_id, ((path, digest), (kind, location)) in enumerate(sorted(wanted.items()), first_id)
    ]


def _parse_and_insert(
    connection: DuckDBPyConnection,
    jobs: list[Job],
    config: Config,
    markers: tuple[tuple[str, str], ...],
    progress: Progress | None,
) -> None:
    pending: Rows = {table: [] for table in FILE_TABLES}
    done = 0
    for batch in parse_files(jobs, config, markers):
        done += len(batch["files"])
        for table, rows in batch.items():
            pending[table] += rows
        if len(pending["files"]) >= _FILES_PER_INSERT or done == len(jobs):
            _insert(connection, pending)
            pending = {table: [] for table in FILE_TABLES}
        if progress:
            progress(done, len(jobs))


def _mark_current_versions(connection: DuckDBPyConnection, living: list[Source]) -> None:
    connection.execute(
        "update raw.files set is_current = list_contains(?::text[], path || digest) where kind = 'living_doc'",
        [[source.path + source.digest for source in living]],
    )


def _date_the_undated(connection: DuckDBPyConnection, config: Config, *, in_git: bool) -> dict[str, float]:
    """Gives each file that states no date its git or file time. Returns the file times that it used."""
    undated = "is_current and (time_basis is null or time_basis in ('git', 'file'))"
    paths = [path for (path,) in connection.execute(f"select path from raw.files where {undated}").fetchall()]
    added = git.added_times(config.root) if paths and in_git else {}
    file_times = {path: modified_at(Path(config.root, path)) for path in paths if path not in added}
    times = [
        (path, file_times[path], "file") if path in file_times else (path, added[path].timestamp(), "git")
        for path in paths
    ]
    _register(connection, {"dated_path": "text", "seconds": "timestamptz", "basis": "text"}, times)
    connection.execute(
        "update raw.files set noted_at = to_timestamp(seconds), has_clock = true, time_basis = basis"
        f" from frame where path = dated_path and {undated}"
    )
    return file_times


def _insert(connection: DuckDBPyConnection, rows: Rows) -> None:
    for table, records in rows.items():
        if records:
            _register(connection, _TABLES[table], records)
            values = (
                f"to_timestamp({name})" if kind == "timestamptz" else name for name, kind in _TABLES[table].items()
            )
            connection.execute(f"insert into raw.{table} select {', '.join(values)} from frame")


def _register(connection: DuckDBPyConnection, columns: dict[str, str], records: list[Any]) -> None:
    schema = {name: _POLARS_TYPES[kind] for name, kind in columns.items()}
    values = zip(*records, strict=True) if records else [()] * len(schema)
    connection.register("frame", _ArrowStream(pl.DataFrame(dict(zip(schema, values, strict=True)), schema=schema)))


class _ArrowStream:
    """Shows DuckDB a frame as a plain Arrow stream. Given the frame itself, it would ask for pyarrow."""

    def __init__(self, frame: pl.DataFrame) -> None:
        self.frame = frame

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        return self.frame.__arrow_c_stream__(requested_schema)
