"""The part of a warehouse that files cannot rebuild: living documents' versions, and when entries arrived.

It is users' data. A change to these tables takes a new FORMAT_VERSION and a migration.
"""

import logging
from datetime import UTC, datetime
from pathlib import Path
from uuid import uuid4

from duckdb import DuckDBPyConnection

from netnew.core.config import Config
from netnew.core.decoding import decode
from netnew.core.errors import NetnewError, UnreadableError
from netnew.core.scan import Source, digest_of, read_bytes
from netnew.warehouse.loading import git

_log = logging.getLogger(__name__)

FORMAT_VERSION = 2
# The SQL that takes a history from each format to the next. A new one starts in format 1, and takes them all.
MIGRATIONS = {
    1: """
        create table history.file_arrivals (path text not null, digest text not null, arrival integer not null);
        insert into history.file_arrivals select path, file_digest, max(arrival) from history.arrivals group by all
    """,
}

_FIRST_ARRIVAL = datetime(2025, 1, 1, tzinfo=UTC)
_CREATE = """
create schema history;
create table history.meta (name text not null, value text not null);
create table history.living_contents (digest text not null, content blob not null);
create table history.living_versions (
    path text not null, digest text, observed_at timestamptz not null, commit_sha text, position integer not null
);
create table history.arrivals (
    path text not null, subject text not null, file_digest text not null, entry_digest text not null,
    arrival integer not null
);
"""

_ARRIVALS_QUERY = Path(__file__).with_name("arrivals.sql")


def read_meta(connection: DuckDBPyConnection) -> dict[str, str]:
    """Empty for a database that has no history yet."""
    found = "from duckdb_schemas() where database_name = current_database() and schema_name = 'history'"
    if not connection.execute(found).fetchall():
        return {}
    meta = dict(connection.execute("select name, value from history.meta").fetchall())
    if int(meta["format_version"]) > FORMAT_VERSION:
        raise NetnewError(
            f"the warehouse has format {meta['format_version']}, which is newer than this netnew's ({FORMAT_VERSION})."
            " Upgrade netnew, or give another --db. The warehouse is unchanged."
        )
    return meta


def write_meta(connection: DuckDBPyConnection, **values: object) -> None:
    connection.execute("delete from history.meta where name in (select unnest(?))", [list(values)])
    connection.execute(
        "insert into history.meta select unnest(?), unnest(?)", [list(values), list(map(str, values.values()))]
    )


def open_history(connection: DuckDBPyConnection) -> dict[str, str]:
    """Creates the history, or brings an older format up to date."""
    if not read_meta(connection):
        connection.execute(_CREATE)
        write_meta(connection, format_version=1, warehouse_id=uuid4().hex, last_arrival=0, next_file_id=1)
    for version in range(int(read_meta(connection)["format_version"]), FORMAT_VERSION):
        connection.execute(MIGRATIONS[version])
    write_meta(connection, format_version=FORMAT_VERSION)
    return read_meta(connection)


def copy_history(connection: DuckDBPyConnection, from_database: str, to_schema: str) -> None:
    """In whatever format it has."""
    connection.execute(f"create schema {to_schema}")
    tables = "select table_name from duckdb_tables() where database_name = ? and schema_name = 'history'"
    for table in {"meta", *(name for (name,) in connection.execute(tables, [from_database]).fetchall())}:
        connection.execute(f'create table {to_schema}."{table}" as from "{from_database}".history."{table}"')


def record_living_versions(
    connection: DuckDBPyConnection, sources: list[Source], config: Config, *, read_git: bool
) -> None:
    present = {source.path for source in sources}
    for source in sources:
        is_new = source.path not in _latest_digests(connection)
        changes = git.changes_of(config.root, source.path) if read_git or is_new else []
        # Before a rename is committed, only the file's bytes show it.
        twins = [path for path, digest in _latest_digests(connection).items() if is_new and digest == source.digest]
        for former in {*git.former_paths(config.root, changes), *twins} - present:
            _rename(connection, former, source.path)
        _add_commits(connection, config, source.path, changes)

    digests = _latest_digests(connection)
    for source in sources:
        if digests.pop(source.path, None) != source.digest:
            try:
                content = read_bytes(source.location, config)
                decode(content)
            except (OSError, UnreadableError):
                continue  # a finding names it, and the last readable version stays in force
            _add_version(connection, source.path, content)
    for path in (path for path, digest in digests.items() if digest):
        _add_version(connection, path, None)


def next_arrival(meta: dict[str, str]) -> int:
    """Loads are numbered by the clock, so that a warehouse restored from a backup repeats no number."""
    return max(int(meta["last_arrival"]) + 1, int((datetime.now(UTC) - _FIRST_ARRIVAL).total_seconds()))


def record_arrivals(connection: DuckDBPyConnection, first_file_id: int, arrival: int) -> None:
    """Dates the entries of the files just loaded, and notes when each file took its present name and content."""
    connection.execute(_ARRIVALS_QUERY.read_text("utf-8"), {"first": first_file_id, "arrival": arrival})
    connection.execute("""
        insert into raw.arrivals select entry_id >> 24, entry_id, arrival from arrived;
        insert into history.arrivals
        select distinct path, subject, file_digest, entry_digest, arrival from arrived
        anti join history.arrivals using (path, subject, file_digest, entry_digest);
        delete from history.file_arrivals where (path, digest) not in (select (path, digest) from raw.files)
    """)
    connection.execute(
        "insert into history.file_arrivals select path, digest, ? from raw.files"
        " anti join history.file_arrivals using (path, digest)",
        [arrival],
    )


def _latest_digests(connection: DuckDBPyConnection) -> dict[str, str | None]:
    latest = "select path, arg_max_null(digest, (observed_at, position)) from history.living_versions group by path"
    return dict(connection.execute(latest).fetchall())


def _rename(connection: DuckDBPyConnection, former: str, path: str) -> None:
    """A renamed document takes its versions along. It was not deleted, though a build in between may have said so."""
    connection.execute(
        """
        delete from history.living_versions where path = $former and digest is null and position > (
            select max(position) from history.living_versions where path = $former and digest is not null
        )
        """,
        {"former": former},
    )
    connection.execute("update history.living_versions set path = ? where path = ?", [path, former])


def _add_commits(connection: DuckDBPyConnection, config: Config, path: str, changes: list[git.Change]) -> None:
    known = connection.execute("select commit_sha from history.living_versions where path = ?", [path]).fetchall()
    n_missing = 0
    for change in changes:
        if (change.sha,) not in known:
            content = git.content_after(config.root, change)
            if content is None:
                n_missing += 1
            else:
                _add_version(connection, path, content, change)
    if n_missing:
        _log.warning(
            f"this partial git clone lacks {n_missing} older version(s) of {path}, and netnew never fetches."
            f" To get them, run `git log -p --follow -- {path}`; they are read after the next commit."
        )


def _add_version(
    connection: DuckDBPyConnection, path: str, content: bytes | None, commit: git.Change | None = None
) -> None:
    """No content means that the document was deleted."""
    digest = None if content is None else digest_of(content)
    if digest:
        connection.execute(
            "insert into history.living_contents select $1, $2"
            " where $1 not in (select digest from history.living_contents)",
            [digest, content],
        )
    connection.execute(
        "insert into history.living_versions select ?, ?, ?, ?, coalesce(max(position) + 1, 0)"
        " from history.living_versions",
        [path, digest, commit.at if commit else datetime.now(UTC), commit.sha if commit else None],
    )
