"""netnew as a library: one method for each command.

    kb = KnowledgeBase("team")
    kb.brief(topic="llm-infra", date="2031-03-05").items[0].item_key

It prints nothing, logs to the logger `netnew`, and raises only `NetnewError`. Methods import what they need when they
run, so that reading a fresh warehouse never waits for dbt or polars.
"""

import datetime
import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import duckdb

from netnew.core.errors import BuildError, NetnewError
from netnew.core.workspace import Workspace
from netnew.warehouse.access import ask
from netnew.warehouse.reading import Warehouse

if TYPE_CHECKING:
    from threading import Event

    import polars

    from netnew.results.audit import Fault
    from netnew.results.brief import Brief
    from netnew.results.draft import Draft
    from netnew.results.evidence import Finding
    from netnew.results.explanation import Explanation
    from netnew.results.lineage import Origin
    from netnew.results.lookup import Hit, Sighting
    from netnew.results.preview import Preview
    from netnew.results.table import Table
    from netnew.warehouse.queries.windows import Request

__all__ = ["BuildError", "KnowledgeBase", "NetnewError"]

Answer = TypeVar("Answer")
File = str | PathLike[str]
Names = str | Iterable[str]
When = str | datetime.date | None

logging.getLogger("netnew").addHandler(logging.NullHandler())


class KnowledgeBase:
    """A folder of notes, and its warehouse.

    Each method that reads first brings a stale warehouse up to date, unless `refresh` is false.
    """

    def __init__(self, root: File = ".", db: File | None = None, *, refresh: bool = True) -> None:
        self._refresh = refresh
        with _as_netnew_errors():
            workspace = Workspace.locate(Path(root), Path(db) if db else None)
        self.root, self.db = workspace.config.root, workspace.db

    @staticmethod
    def init(root: File = ".", *, topics: Names = ()) -> list[Path]:
        """Lays out a knowledge base with these starter topics on. Returns what it created, and overwrites nothing."""
        from netnew.core.scaffold import lay_out

        with _as_netnew_errors():
            return list(lay_out(Path(root).expanduser(), _as_list(topics)))

    def build(self, *, full_refresh: bool = False, adopt: bool = False) -> bool:
        """Brings the warehouse up to date, and returns whether there was anything to do."""
        from netnew.warehouse.building.build import build

        with self._workspace() as workspace:
            return build(workspace, full_refresh=full_refresh, adopt=adopt, verify=True)

    def watch(self, stop: "Event | None" = None) -> None:
        """Keeps the warehouse fresh until `stop` is set or the process is interrupted."""
        from netnew.warehouse.building.watching import keep_fresh

        with self._workspace() as workspace:
            keep_fresh(workspace, stop)

    def brief(
        self,
        topic: str | None = None,
        date: When = None,
        *,
        since: When = None,
        until: When = None,
        all_topics: bool = False,
        older_findings: bool = True,
        complete: bool = True,
        deliver: "Callable[[Brief], object] | None" = None,
    ) -> "Brief":
        """A topic's increment for a day or a window; or with `all_topics`, each item once, in its best topic.

        `older_findings=False` keeps only the findings that arose in the window or are about its items.
        `complete=False` is quicker: it leaves out the trends, and the evidence that the text brief does not show.
        With `since="last"`, the mark moves only after `deliver`, if given, has taken the brief and returned.
        """
        from netnew.warehouse.queries.bookmarks import one_job_at_a_time, write_mark
        from netnew.warehouse.queries.briefs import fetch_brief
        from netnew.warehouse.queries.windows import Window, resolve_window

        request = _request(topic, date, since, until)._replace(all_topics=all_topics)

        def fetch(warehouse: Warehouse) -> "tuple[Window, Brief]":
            window = resolve_window(warehouse, request)
            return window, fetch_brief(warehouse, window, complete=complete, older_findings=older_findings)

        with (
            self._workspace() as workspace,
            one_job_at_a_time(workspace) if request.since_keyword == "last" else nullcontext(),
        ):
            window, brief = self._ask(fetch)
            if deliver:
                deliver(brief)
            if window.next_mark:
                write_mark(workspace, window.topic, window.next_mark)
        return brief

    def draft(
        self,
        topic: str | None = None,
        date: When = None,
        *,
        since: When = None,
        until: When = None,
        priorities: Names = (),
        items: Names = (),
        at: When = None,
        apply: bool = False,
    ) -> "Draft":
        """Tonight's edit of the topic's living document, which only `apply` writes.

        `priorities` and `items` (ids, links or parts of titles) limit it. `at` is the update time to state.
        """
        from netnew.draft.drafting import draft_edit

        request, priorities, items = _request(topic, date, since, until), _as_list(priorities), _as_list(items)
        time = at if isinstance(at, datetime.datetime) else _as_text(at)
        return self._ask(
            lambda warehouse: draft_edit(warehouse, request, priorities=priorities, items=items, at=time, apply=apply)
        )

    def sql(self, query: str) -> "polars.DataFrame":
        """One read-only query, as a frame."""
        from netnew.warehouse.queries.adhoc import check_query, fetch_frame

        check_query(query)
        return self._ask(lambda warehouse: fetch_frame(warehouse, query))

    def rows(self, query: str, *, limit: int | None = None) -> "Table":
        """One read-only query, as Python's own values. It starts sooner than `sql`, which imports polars."""
        from netnew.warehouse.queries.adhoc import check_query, fetch_table

        check_query(query)
        return self._ask(lambda warehouse: fetch_table(warehouse, query, limit))

    def seen(self, keys: Names) -> "list[Sighting]":
        """Whether the team has each id, link, name or title."""
        from netnew.warehouse.queries.sightings import fetch_sightings

        queries = _as_list(keys)
        return self._ask(lambda warehouse: fetch_sightings(warehouse, queries))

    def search(
        self,
        words: str,
        topic: str | None = None,
        date: When = None,
        *,
        since: When = None,
        until: When = None,
        limit: int = 20,
    ) -> "list[Hit]":
        """The items whose entries have all the words, best first. With no topic or window, it searches everything."""
        from netnew.warehouse.queries.search import search

        return self._ask(lambda warehouse: search(warehouse, words, _request(topic, date, since, until), limit))

    def explain(self, key: str) -> "Explanation":
        """Why an item is what it is. `key` is any identifier, URL or part of a title."""
        from netnew.warehouse.queries.explanations import fetch_explanation

        return self._ask(lambda warehouse: fetch_explanation(warehouse, key))

    def preview(self, file: File) -> "Preview":
        """What netnew reads in one file, which is looked for in the knowledge base too. It needs no warehouse."""
        from netnew.extract.preview import preview

        with self._workspace() as workspace:
            return preview(Path(file) if Path(file).exists() else self.root / file, workspace.config)

    def check(self) -> "list[Finding]":
        """The open findings, errors first."""
        from netnew.warehouse.queries.findings import fetch_findings

        return self._ask(fetch_findings)

    def export(
        self,
        file: File,
        topic: str | None = None,
        date: When = None,
        *,
        since: When = None,
        until: When = None,
        near_misses: bool = False,
    ) -> int:
        """Writes the reviewers' CSV, and returns its number of rows."""
        from netnew.review.sheet import export_sheet
        from netnew.warehouse.queries.windows import resolve_window

        request = _request(topic, date, since, until)
        return self._ask(
            lambda warehouse: export_sheet(
                warehouse, resolve_window(warehouse, request), Path(file), near_misses=near_misses
            )
        )

    def review_import(self, file: File, *, dry_run: bool = False) -> list[str]:
        """Applies all of a sheet's decisions, or none. Returns a line for each change."""
        from netnew.review.decisions import import_sheet

        return self._ask(lambda warehouse: import_sheet(warehouse, Path(file), dry_run=dry_run))

    def review_undo(self, key: str) -> list[str]:
        """Takes back every decision on an item. Returns a line for each change."""
        from netnew.review.decisions import undo

        return self._ask(lambda warehouse: undo(warehouse, key))

    def audit(self, file: File, topic: str | None = None, date: When = None) -> "list[Fault]":
        """What is wrong with a brief that a person or a model wrote."""
        from netnew.audit.checks import audit_brief

        return self._ask(lambda warehouse: audit_brief(warehouse, Path(file), _request(topic, date)))

    def lineage(self, name: str) -> "Origin":
        """Where a model, or a `model.column`, comes from."""
        from netnew.warehouse.building.lineage import Lineage

        return self._ask(lambda warehouse: Lineage(warehouse).trace(name))

    def dbt(self, *arguments: str) -> bool:
        """Runs dbt itself on a copy of the warehouse, and returns whether it succeeded. dbt prints its own output."""
        from netnew.warehouse.building.scratch import run_dbt

        with self._workspace() as workspace:
            return run_dbt(workspace, arguments, may_build=self._refresh) == 0

    @contextmanager
    def _workspace(self) -> Iterator[Workspace]:
        """Reads the settings afresh, since this object may outlive an edit of them."""
        with _as_netnew_errors():
            yield Workspace.locate(self.root, self.db)

    def _ask(self, question: Callable[[Warehouse], Answer]) -> Answer:
        with self._workspace() as workspace:
            return ask(workspace, question, may_build=self._refresh)


def _request(topic: str | None, date: When, since: When = None, until: When = None) -> "Request":
    from netnew.warehouse.queries.windows import Request

    return Request(topic, _as_text(date), _as_text(since), _as_text(until))


def _as_list(names: Names) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


def _as_text(time: When) -> str | None:
    return time.isoformat() if isinstance(time, datetime.date) else time


@contextmanager
def _as_netnew_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise NetnewError(f"{error.filename}: {error.strerror}" if error.filename else str(error)) from error
    except duckdb.Error as error:
        raise NetnewError(str(error)) from error
