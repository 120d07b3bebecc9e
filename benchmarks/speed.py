"""Prints netnew's times as ratios to two baselines from the same run, and its peak memory. Linux only.

Usage: python benchmarks/speed.py KNOWLEDGE_BASE
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import mean, median
from threading import Event, Thread

import click
from enlarge import enlarge

from netnew.core.config import STARTER_TOPICS
from netnew.report.tables import to_table

Work = Callable[[], float]  # does something, and returns the seconds that it took

DAY = "2026-08-05"
NEWEST_DAY = "2026-08-07"
WATCH_SETTLES_SECONDS = 3  # it prepares the next build, which would slow the baseline's run
BIN = Path(sys.executable).parent
NOTE = "# Notes\n\n## Sample{n}KV: KV cache eviction for LLM serving\n\nhttps://arxiv.org/abs/2601.9{n:04}\n"


def seconds(*command: object, cwd: Path | None = None) -> float:
    started = time.perf_counter()
    subprocess.run(list(map(str, command)), cwd=cwd, check=True, capture_output=True)
    return time.perf_counter() - started


def resident_gb(pid: int) -> float:
    """Of a process and all below it."""
    with suppress(OSError):
        pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        children = [
            int(child) for file in Path(f"/proc/{pid}/task").glob("*/children") for child in file.read_text().split()
        ]
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e9 + sum(map(resident_gb, children))
    return 0


def with_peak_memory(work: Work) -> tuple[float, float]:
    samples, done = [0.0], Event()
    own = resident_gb(os.getpid())

    def sample() -> None:
        while not done.wait(0.2):
            samples.append(resident_gb(os.getpid()) - own)

    Thread(target=sample, daemon=True).start()
    taken = work()
    done.set()
    return taken, max(samples)


def dbt_baseline(folder: Path) -> Work:
    (folder / "models").mkdir(parents=True)
    (folder / "models" / "one.sql").write_text("select 1 as one")
    (folder / "dbt_project.yml").write_text("{name: one, profile: one}")
    (folder / "profiles.yml").write_text("one: {target: one, outputs: {one: {type: duckdb, path: one.duckdb}}}")
    build = partial(seconds, BIN / "dbt", "build", cwd=folder)
    build()  # the baseline is a project that dbt has parsed before
    return build


class Subject:
    """A copy of the knowledge base, at some multiple of its size."""

    def __init__(self, source: Path, folder: Path, times: int, topics: tuple[str, ...] = ()) -> None:
        enlarge(source, folder, times)
        (folder / "netnew.toml").write_text(f"topics = {json.dumps(topics)}")
        self.folder = folder
        self.peak_gb = 0.0
        self.n_added = 0

    def netnew(self, *arguments: str) -> float:
        return seconds(BIN / "netnew", *arguments, "--kb", self.folder)

    def cold_build(self) -> float:
        shutil.rmtree(self.folder / ".netnew", ignore_errors=True)
        taken, peak_gb = with_peak_memory(lambda: self.netnew("build"))
        self.peak_gb = max(self.peak_gb, peak_gb)
        return taken

    def brief(self) -> float:
        return self.netnew("brief", "--date", DAY)

    def sql(self) -> float:
        return self.netnew("sql", "select count(*) from items")

    def seen(self) -> float:
        return self.netnew("seen", "arXiv:2607.24434", "https://github.com/vllm-project/vllm", "An Unknown Title")

    def search(self) -> float:
        return self.netnew("search", "prefix caching")

    def add_a_note(self) -> None:
        self.n_added += 1
        note = self.folder / "inbox" / "newcomer" / f"{NEWEST_DAY}-{self.n_added}.md"
        note.parent.mkdir(exist_ok=True)
        note.write_text(NOTE.format(n=self.n_added))

    def brief_after_a_note(self) -> float:
        self.add_a_note()
        return self.brief()

    @contextmanager
    def watched(self) -> Iterator[Work]:
        """Yields the work of adding a note, which is done when `netnew watch` has published it."""
        command = [BIN / "netnew", "watch", "--kb", self.folder]
        with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as watcher:

            def note_until_published() -> float:
                started = time.perf_counter()
                self.add_a_note()
                assert any("built in" in line for line in watcher.stderr), "watch has stopped"
                return time.perf_counter() - started

            try:
                note_until_published()  # the first build waits for dbt to start
                yield note_until_published
            finally:
                watcher.terminate()


def after_a_pause(work: Work) -> Work:
    def paused() -> float:
        time.sleep(WATCH_SETTLES_SECONDS)
        return work()

    return paused


def compare(work: Work, baseline: Work, rounds: int) -> tuple[float, float, str]:
    """The median time, and the median and range of its ratio.

    A shared machine's speed drifts, so each run is set against the baseline's runs just before and after it.
    """
    baselines, times = [baseline()], []
    for _ in range(rounds):
        times.append(work())
        baselines.append(baseline())
    ratios = [taken / mean(around) for taken, around in zip(times, pairwise(baselines), strict=True)]
    return median(times), median(ratios), f"{min(ratios):.2f} to {max(ratios):.2f}"


def measure(kb: Path, scratch: Path, *, tenfold: bool) -> Iterator[tuple[object, ...]]:
    def row(
        name: str, work: Work, base: str, baseline: Work, rounds: int, most: float, subject: Subject | None = None
    ) -> tuple[object, ...]:
        click.echo(f"measuring: {name}", err=True)
        taken, ratio, spread = compare(work, baseline, rounds)
        click.echo(f"  {ratio:.2f} x {base}", err=True)
        memory = f"{subject.peak_gb:.2f} GB" if subject else ""
        return name, f"{taken:.2f}", f"{ratio:.2f} x {base}", spread if rounds > 1 else "", most, memory

    start = partial(seconds, sys.executable, "-c", "import duckdb, click")
    dbt = dbt_baseline(scratch / "baseline")
    usual = Subject(kb, scratch / "usual", 1)
    yield row("cold build", usual.cold_build, "dbt", dbt, 7, 6, usual)
    yield row("brief, nothing changed", usual.brief, "start", start, 15, 3)
    yield row("sql, nothing changed", usual.sql, "start", start, 15, 3)
    yield row("brief after one new note", usual.brief_after_a_note, "dbt", dbt, 5, 2)
    yield row("seen, nothing changed", usual.seen, "start", start, 15, 3)
    yield row("search, nothing changed", usual.search, "start", start, 15, 3)
    with usual.watched() as note_until_published:
        yield row("one new note, under watch", note_until_published, "dbt", after_a_pause(dbt), 11, 0.75)
    six = Subject(kb, scratch / "six topics", 1, STARTER_TOPICS)
    yield row("cold build, six topics", six.cold_build, "dbt", dbt, 3, 7, six)
    yield row("brief after one new note, six topics", six.brief_after_a_note, "dbt", dbt, 5, 2.5)
    if tenfold:
        large = Subject(kb, scratch / "tenfold", 10)
        yield row("cold build, ten times the notes", large.cold_build, "cold build", usual.cold_build, 1, 12, large)
        yield row(
            "one new note, ten times the notes",
            large.brief_after_a_note,
            "one new note",
            usual.brief_after_a_note,
            5,
            2.5,
        )


@click.command(help=__doc__)
@click.argument("kb", type=click.Path(exists=True, path_type=Path))
@click.option("--usual-size-only", is_flag=True, help="Skip the tenfold knowledge base, which takes ten minutes.")
def main(kb: Path, usual_size_only: bool) -> None:
    os.environ["DO_NOT_TRACK"] = "1"
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # pip compiles what it installs, but not an editable install
    with tempfile.TemporaryDirectory() as scratch:
        rows = list(measure(kb, Path(scratch), tenfold=not usual_size_only))
    click.echo(to_table(["work", "seconds", "ratio", "range", "at most", "peak memory"], rows))


if __name__ == "__main__":
    main()
