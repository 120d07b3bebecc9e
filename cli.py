"""Options in, one call of the library per command, exit code out.

Commands import their reports when they run, so that each pays only for its own.
"""

import atexit
import functools
import gc
import logging
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click

from netnew.api import KnowledgeBase, NetnewError
from netnew.core.config import CONFIG_FILE, STARTER_TOPICS
from netnew.report.terminal import read_lines, set_up_streams, write, write_lines

_log = logging.getLogger(__name__)

Command = Callable[..., Any]
Window = dict[str, Any]
PATH = click.Path(path_type=Path)
EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


KB_OPTION = click.option(
    "--kb", type=PATH, default=".", envvar="NETNEW_KB", show_envvar=True, help="The knowledge base [default: .]"
)
DB_OPTION = click.option(
    "--db", type=PATH, envvar="NETNEW_DB", show_envvar=True, help="The warehouse [default: KB/.netnew/warehouse.duckdb]"
)
NO_BUILD_OPTION = click.option("--no-build", is_flag=True, help="Read the warehouse as it is, even if stale.")

LANG_OPTION = click.option("--lang", type=click.Choice(["en", "zh"]), default="en", show_default=True)


def with_exit_code(command: Command) -> Command:
    """Turns an error into a message and exit code 2."""

    @click.option("--debug", is_flag=True, help="Show a traceback on error.")
    @functools.wraps(command)
    def run(debug: bool, **options: Any) -> None:
        try:
            sys.exit(command(**options))
        except KeyboardInterrupt:  # click would exit with 1, which means that a check found something
            _log.info("interrupted")
            sys.exit(130)
        except Exception as error:
            if debug:
                raise
            if not isinstance(error, NetnewError | OSError):
                _log.error(f"unexpected {error!r}; --debug shows where")
            elif not isinstance(error.__cause__ or error, BrokenPipeError):  # a reader such as `head` has had enough
                _log.error(error)
            sys.exit(2)

    return run


def with_knowledge_base(command: Command) -> Command:
    @KB_OPTION
    @DB_OPTION
    @with_exit_code
    @functools.wraps(command)
    def run(kb: Path, db: Path | None, no_build: bool = False, **options: Any) -> Any:
        return command(KnowledgeBase(kb, db, refresh=not no_build), **options)

    return run


def reading(command: Command) -> Command:
    return with_knowledge_base(NO_BUILD_OPTION(command))


def windowed(
    topic: str = "the configured topic, else the only living document's, else llm-infra",
    day: str = "the newest with notes",
) -> Callable[[Command], Command]:
    """Adds the options that choose a topic and a window, with these words for their defaults."""

    def decorate(command: Command) -> Command:
        @click.option("--topic", help=f"[default: {topic}]")
        @click.option("--date", help=f"One day [default: {day}]")
        @click.option("--since", help="A date or time; `baseline`, the living document's last update; or `last`.")
        @click.option("--until", help="A date, included, or a time, excluded.")
        @functools.wraps(command)
        def run(kb: KnowledgeBase, **options: Any) -> Any:
            window = {name: options.pop(name) for name in ("topic", "date", "since", "until")}
            return command(kb, window=window, **options)

        return run

    return decorate


def format_option(*choices: str) -> Callable[[Command], Command]:
    return click.option("--format", "form", type=click.Choice(choices), default=choices[0], show_default=True)


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="netnew")
def main() -> None:
    """What is really new in a research team's notes.

    Exit code 0 is success, 1 means that `check` or `audit` found something, 2 is an error, and 130 an interrupt.
    """
    gc.set_threshold(200_000)  # imports and loads make millions of objects, and few cycles
    atexit.register(gc.freeze)  # nor is there any use in collecting them on the way out
    set_up_streams()


@main.command()
@reading
@windowed()
@format_option("text", "markdown", "json", "html")
@LANG_OPTION
@click.option("--all-topics", is_flag=True, help="One brief for all topics, with each item once.")
@click.option(
    "--findings",
    type=click.Choice(["open", "window"]),
    default="open",
    show_default=True,
    help="Every open finding, or only those that arose in the window or are about its items.",
)
def brief(kb: KnowledgeBase, window: Window, form: str, lang: str, all_topics: bool, findings: str) -> None:
    """Print a topic's increment for a day or a window."""
    from netnew.report.formats import PLAIN_FORMATS, render_brief

    kb.brief(
        **window,
        all_topics=all_topics,
        older_findings=findings == "open",
        complete=form not in PLAIN_FORMATS,
        deliver=lambda brief: write(render_brief(brief, form, lang)),
    )


@main.command()
@reading
@windowed()
@click.option(
    "--priority",
    "priorities",
    multiple=True,
    type=click.Choice(["high", "medium", "low", "hold"]),
    help="Take only items of this priority. Repeatable.",
)
@click.option("--item", "items", metavar="KEY", multiple=True, help="Take only this item, however old. Repeatable.")
@click.option("--at", metavar="TIME", help="The update time to state [default: now]")
@click.option("--apply", is_flag=True, help="Write the edit.")
@format_option("diff", "json")
def draft(kb: KnowledgeBase, window: Window, form: str, **choices: Any) -> None:
    """Print tonight's edit of the living document as a diff, or apply it."""
    from netnew.report.draft import render_draft, summary

    edit = kb.draft(**window, **choices)
    write(render_draft(edit, form))
    for line in summary(edit):
        _log.info(line)


@main.command()
@with_knowledge_base
@click.option("--full-refresh", is_flag=True, help="Read every file and rebuild every model. History is kept.")
@click.option("--adopt", is_flag=True, help="Accept a warehouse whose knowledge base has moved here.")
def build(kb: KnowledgeBase, full_refresh: bool, adopt: bool) -> None:
    """Extract what changed, run the models and their tests, and publish."""
    was_built = kb.build(full_refresh=full_refresh, adopt=adopt)
    _log.info(f"{kb.db} {'is built' if was_built else 'was up to date'}")


@main.command()
@with_knowledge_base
def watch(kb: KnowledgeBase) -> None:
    """Keep the warehouse fresh, until Ctrl-C or SIGTERM."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        kb.watch()


@main.command()
@reading
def mcp(kb: KnowledgeBase) -> None:
    """Serve agents over the Model Context Protocol, on stdin and stdout."""
    if not find_spec("mcp"):
        raise NetnewError("the MCP server needs an extra; install it with: pip install 'netnew[mcp]'")
    from netnew.mcp_server.server import make_server

    make_server(kb).run("stdio")


@main.command()
@click.argument("query")
@reading
@format_option("table", "csv", "json")
def sql(kb: KnowledgeBase, query: str, form: str) -> None:
    """Run one read-only query."""
    from netnew.report.tables import render_table

    write(render_table(kb.rows(query), form))


@main.command()
@click.argument("key")
@reading
@format_option("text", "json")
@LANG_OPTION
def explain(kb: KnowledgeBase, key: str, form: str, lang: str) -> None:
    """Show why an item is what it is. KEY is any identifier, URL or part of a title."""
    from netnew.report.explanation import render_explanation

    write(render_explanation(kb.explain(key), form, lang))


@main.command()
@click.argument("keys", metavar="KEY...", nargs=-1, required=True)
@reading
@format_option("text", "json")
def seen(kb: KnowledgeBase, keys: tuple[str, ...], form: str) -> None:
    """Say whether the team has each id, link, name or title. `-` reads them from stdin, one a line."""
    from netnew.report.lookup import render_sightings

    write(render_sightings(kb.seen([line for key in keys for line in (read_lines() if key == "-" else [key])]), form))


@main.command()
@click.argument("words", nargs=-1, required=True)
@reading
@windowed(topic="every topic, and what fits none", day="every day")
@click.option("--limit", type=click.IntRange(min=1), default=20, show_default=True, help="The most results to give.")
@format_option("text", "json")
def search(kb: KnowledgeBase, words: tuple[str, ...], window: Window, limit: int, form: str) -> None:
    """Find the items whose entries have all the words, best first."""
    from netnew.report.lookup import render_hits

    write(render_hits(kb.search(" ".join(words), **window, limit=limit), form))


@main.command()
@click.argument("file", type=PATH)
@with_knowledge_base
@format_option("text", "json")
def preview(kb: KnowledgeBase, file: Path, form: str) -> None:
    """Show what netnew reads in one note, and why. Builds nothing."""
    from netnew.report.preview import render_preview

    write(render_preview(kb.preview(file), form))


@main.command()
@reading
@windowed()
@click.option(
    "-o", "--output", type=click.Path(dir_okay=False, path_type=Path), required=True, help="The CSV file to write."
)
@click.option(
    "--near-misses", is_flag=True, help="Add the items that almost got a row, so that `keep` can bring one in."
)
def export(kb: KnowledgeBase, window: Window, output: Path, near_misses: bool) -> None:
    """Write the reviewers' CSV."""
    _log.info(f"rows written to {output}: {kb.export(output, **window, near_misses=near_misses)}")


@main.group()
def review() -> None:
    """Take reviewers' decisions back in."""


@review.command("import")
@click.argument("file", type=EXISTING_FILE)
@reading
@click.option("--dry-run", is_flag=True, help="Check the sheet and list the changes, but apply none.")
def review_import(kb: KnowledgeBase, file: Path, dry_run: bool) -> None:
    """Apply all of a sheet's decisions, or none."""
    changes = kb.review_import(file, dry_run=dry_run)
    write_lines([*changes, f"Changes {'that would be ' * dry_run}applied: {len(changes)}."])


@review.command("undo")
@click.argument("key")
@reading
def review_undo(kb: KnowledgeBase, key: str) -> None:
    """Take back every decision on an item."""
    write_lines(kb.review_undo(key) or ["It has no decisions."])


@main.command()
@reading
@click.option("--all", "list_all", is_flag=True, help="List every finding, however many.")
def check(kb: KnowledgeBase, list_all: bool) -> int:
    """List open findings. Exits 1 if one is an error."""
    from netnew.report.document import to_text
    from netnew.report.findings import check_report

    findings = kb.check()
    write(to_text(check_report(findings, list_all=list_all)))
    return int(any(finding.severity == "error" for finding in findings))


@main.command()
@click.argument("file", type=EXISTING_FILE)
@reading
@click.option("--topic", help="[default: the one that its first line opens with, else as for `brief`]")
@click.option("--date", help="The day that it covers [default: the day or the span that it states]")
@format_option("text", "json")
def audit(kb: KnowledgeBase, file: Path, topic: str | None, date: str | None, form: str) -> int:
    """Check a brief that a person or a model wrote. Exits 1 if it finds something."""
    from netnew.report.audit import render_audit

    faults = kb.audit(file, topic, date)
    write(render_audit(faults, file, form))
    return int(bool(faults))


@main.command()
@click.argument("name", metavar="MODEL[.COLUMN]")
@reading
def lineage(kb: KnowledgeBase, name: str) -> None:
    """Show where a model or a column comes from."""
    from netnew.report.lineage import render_lineage

    write(render_lineage(kb.lineage(name)))


@main.command()
@click.argument("folder", metavar="[DIR]", type=PATH, required=False)
@KB_OPTION
@DB_OPTION
@with_exit_code
@click.option(
    "--topic",
    "topics",
    multiple=True,
    type=click.Choice(STARTER_TOPICS),
    help="A starter topic to turn on. Repeatable.",
)
def init(folder: Path | None, kb: Path, db: Path | None, topics: tuple[str, ...]) -> None:
    """Lay out a knowledge base. Overwrites nothing."""
    created = KnowledgeBase.init(folder or kb, topics=topics)
    write_lines([f"created {path}" for path in created] or ["Everything is in place already."])
    if not topics and any(path.name == CONFIG_FILE for path in created):
        write_lines([f"To follow a starter topic, add it to `topics` in {CONFIG_FILE}: {', '.join(STARTER_TOPICS)}."])


@main.command(context_settings={"ignore_unknown_options": True})
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
@reading
def dbt(kb: KnowledgeBase, arguments: tuple[str, ...]) -> int:
    """Run dbt itself on a copy of this knowledge base's warehouse."""
    return 0 if kb.dbt(*arguments) else 2
