"""Options in, one call per command, exit code out.

Commands import what they need when they run, so that reading a fresh warehouse never waits for dbt or polars.
"""

import atexit
import functools
import gc
import io
import os
import sys
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import Any, TypeVar

import click
import duckdb

from netnew.core.errors import NetnewError
from netnew.core.workspace import Workspace, warn
from netnew.report.document import to_text
from netnew.report.tables import as_objects, to_csv, to_json, to_table
from netnew.warehouse.access import ask
from netnew.warehouse.queries.bookmarks import one_job_at_a_time, write_mark
from netnew.warehouse.queries.windows import Request, resolve_window
from netnew.warehouse.reading import DamagedError, Warehouse

Command = Callable[..., Any]
Answer = TypeVar("Answer")
PATH = click.Path(path_type=Path)
EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


class Target:
    """The knowledge base and the warehouse that the options name."""

    def __init__(self, kb: Path, db: Path | None, may_build: bool) -> None:
        self.kb, self.db, self.may_build = kb, db, may_build

    @functools.cached_property
    def workspace(self) -> Workspace:
        return Workspace.locate(self.kb, self.db)

    def ask(self, question: Callable[[Warehouse], Answer]) -> Answer:
        return ask(self.workspace, question, may_build=self.may_build)


def targeted(*, reads: bool = True) -> Callable[[Command], Command]:
    """Adds the options that every command takes, and turns errors into a message and exit code 2."""

    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def run(kb: Path, db: Path | None, debug: bool, no_build: bool = False, **options: Any) -> None:
            try:
                sys.exit(command(Target(kb, db, not no_build), **options))
            except BrokenPipeError:
                sys.exit(2)
            except KeyboardInterrupt:  # click would exit with 1, which means that a check found something
                warn("interrupted")
                sys.exit(130)
            except Exception as error:
                if debug:
                    raise
                is_expected = isinstance(error, NetnewError | DamagedError | OSError | duckdb.Error)
                warn(f"error: {error}" if is_expected else f"unexpected error: {error!r}; --debug shows where")
                sys.exit(2)

        options = [
            click.option(
                "--kb",
                type=PATH,
                default=".",
                envvar="NETNEW_KB",
                show_envvar=True,
                help="The knowledge base [default: .]",
            ),
            click.option(
                "--db",
                type=PATH,
                envvar="NETNEW_DB",
                show_envvar=True,
                help="The warehouse [default: KB/.netnew/warehouse.duckdb]",
            ),
            click.option("--debug", is_flag=True, help="Show a traceback on error."),
            *[click.option("--no-build", is_flag=True, help="Read the warehouse as it is, even if stale.")] * reads,
        ]
        return functools.reduce(lambda decorated, option: option(decorated), reversed(options), run)

    return decorate


def windowed(command: Command) -> Command:
    @click.option("--topic", help="[default: the configured topic, else the only living document's, else llm-infra]")
    @click.option("--date", help="One day [default: the newest with notes]")
    @click.option("--since", help="A date or time; `baseline`, the living document's last update; or `last`.")
    @click.option("--until", help="A date, included, or a time, excluded.")
    @functools.wraps(command)
    def run(*arguments: Any, topic: str, date: str, since: str, until: str, **options: Any) -> Any:
        return command(*arguments, request=Request(topic, date, since, until), **options)

    return run


def format_option(*choices: str) -> Callable[[Command], Command]:
    return click.option("--format", "form", type=click.Choice(choices), default=choices[0], show_default=True)


def write(text: str) -> None:
    """All of it, or an error. Unbuffered, as under PYTHONUNBUFFERED, a text stream ignores a short write."""
    if sys.stdout is None:
        raise NetnewError("standard output is closed")
    unwritten = memoryview(text.encode(errors="replace"))
    try:
        while unwritten:
            unwritten = unwritten[sys.stdout.buffer.write(unwritten) :]
        sys.stdout.buffer.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python tries again as it exits
        raise


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="netnew")
def main() -> None:
    """What is really new in a research team's notes.

    Exit code 0 is success, 1 means that `check` or `audit` found something, 2 is an error, and 130 an interrupt.
    """
    gc.set_threshold(200_000)  # imports and loads make millions of objects, and few cycles
    atexit.register(gc.freeze)  # nor is there any use in collecting them on the way out
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")  # cron's locale is often ASCII


@main.command()
@targeted()
@windowed
@format_option("text", "markdown", "json", "html")
@click.option("--lang", type=click.Choice(["en", "zh"]), default="en", show_default=True)
def brief(target: Target, request: Request, form: str, lang: str) -> None:
    """Print a topic's increment for a day or a window."""
    from netnew.report.formats import render_brief

    with one_job_at_a_time(target.workspace) if request.since_keyword == "last" else nullcontext():
        window, text = target.ask(lambda warehouse: render_brief(warehouse, request, form, lang))
        write(text)
        if window.next_mark:
            write_mark(target.workspace, window.topic, window.next_mark)


@main.command()
@targeted(reads=False)
@click.option("--full-refresh", is_flag=True, help="Read every file and rebuild every model. History is kept.")
@click.option("--adopt", is_flag=True, help="Accept a warehouse whose knowledge base has moved here.")
def build(target: Target, full_refresh: bool, adopt: bool) -> None:
    """Extract what changed, run the models and their tests, and publish."""
    from netnew.warehouse.building.build import build as build_warehouse

    was_built = build_warehouse(target.workspace, full_refresh=full_refresh, adopt=adopt)
    warn(f"{target.workspace.db} {'is built' if was_built else 'was up to date'}")


@main.command()
@click.argument("query")
@targeted()
@format_option("table", "csv", "json")
def sql(target: Target, query: str, form: str) -> None:
    """Run one read-only query."""
    from netnew.warehouse.queries.adhoc import check_query, run_query

    check_query(query)
    result = target.ask(lambda warehouse: run_query(warehouse, query))
    write(to_json(as_objects(*result)) if form == "json" else to_csv(*result) if form == "csv" else to_table(*result))


@main.command()
@click.argument("key")
@targeted()
def explain(target: Target, key: str) -> None:
    """Show why an item is what it is. KEY is any identifier, URL or part of a title."""
    from netnew.report.explanation import explanation_blocks
    from netnew.warehouse.queries.explanations import fetch_explanation

    write(to_text(explanation_blocks(target.ask(lambda warehouse: fetch_explanation(warehouse, key)))))


@main.command()
@targeted()
@windowed
@click.option(
    "-o", "--output", type=click.Path(dir_okay=False, path_type=Path), required=True, help="The CSV file to write."
)
def export(target: Target, request: Request, output: Path) -> None:
    """Write the reviewers' CSV."""
    from netnew.review.sheet import export_sheet

    n_rows = target.ask(lambda warehouse: export_sheet(warehouse, resolve_window(warehouse, request), output))
    warn(f"rows written to {output}: {n_rows}")


@main.group()
def review() -> None:
    """Take reviewers' decisions back in."""


@review.command("import")
@click.argument("file", type=EXISTING_FILE)
@targeted()
@click.option("--dry-run", is_flag=True, help="Check the sheet and list the changes, but apply none.")
def review_import(target: Target, file: Path, dry_run: bool) -> None:
    """Apply all of a sheet's decisions, or none."""
    from netnew.review.decisions import import_sheet

    changes = target.ask(lambda warehouse: import_sheet(warehouse, file, dry_run=dry_run))
    write("".join(f"{line}\n" for line in [*changes, f"Changes {'that would be ' * dry_run}applied: {len(changes)}."]))


@review.command("undo")
@click.argument("key")
@targeted()
def review_undo(target: Target, key: str) -> None:
    """Take back every decision on an item."""
    from netnew.review.decisions import undo

    write(
        "".join(f"{line}\n" for line in target.ask(lambda warehouse: undo(warehouse, key)) or ["It has no decisions."])
    )


@main.command()
@targeted()
@click.option("--all", "list_all", is_flag=True, help="List every finding, however many.")
def check(target: Target, list_all: bool) -> int:
    """List open findings. Exits 1 if one is an error."""
    from netnew.report.findings import check_report

    findings = target.ask(
        lambda warehouse: warehouse.rows(
            "from findings order by severity = 'info', severity, rule, due_on desc, finding_key"
        )
    )
    write(to_text(check_report(findings, list_all=list_all)))
    return int(any(finding["severity"] == "error" for finding in findings))


@main.command()
@click.argument("file", type=EXISTING_FILE)
@targeted()
@click.option("--topic", help="[default: as for `brief`]")
@click.option("--date", help="The day that it covers [default: the one that it states]")
@format_option("text", "json")
def audit(target: Target, file: Path, topic: str | None, date: str | None, form: str) -> int:
    """Check a brief that a person or a model wrote. Exits 1 if it finds something."""
    from netnew.audit.checks import audit_brief

    reports = target.ask(lambda warehouse: audit_brief(warehouse, file, Request(topic, date)))
    lines = [f"{file}:{report.line}: {report.rule}: {report.message}\n" for report in reports]
    write(
        to_json([report._asdict() for report in reports])
        if form == "json"
        else "".join(lines) or "Nothing to report.\n"
    )
    return int(bool(reports))


@main.command()
@click.argument("name", metavar="MODEL[.COLUMN]")
@targeted()
def lineage(target: Target, name: str) -> None:
    """Show where a model or a column comes from."""
    from netnew.report.explanation import lineage_tree
    from netnew.warehouse.building.lineage import Lineage

    write(lineage_tree(target.ask(lambda warehouse: Lineage(warehouse).trace(name))))


@main.command()
@click.argument("folder", metavar="[DIR]", type=PATH, required=False)
@targeted(reads=False)
def init(target: Target, folder: Path | None) -> None:
    """Lay out a knowledge base. Overwrites nothing."""
    from netnew.core.scaffold import lay_out

    write("".join(f"created {path}\n" for path in lay_out(folder or target.kb)) or "Everything is in place already.\n")


@main.command(context_settings={"ignore_unknown_options": True})
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
@targeted()
def dbt(target: Target, arguments: tuple[str, ...]) -> int:
    """Run dbt itself on a copy of this knowledge base's warehouse."""
    from netnew.warehouse.building.scratch import run_dbt

    return 2 if run_dbt(target.workspace, arguments, may_build=target.may_build) else 0
