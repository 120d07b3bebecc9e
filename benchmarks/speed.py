"""Prints netnew's times as ratios to two baselines from the same run, and its peak memory. Linux only.

Usage: python benchmarks/speed.py KNOWLEDGE_BASE
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from statistics import median
from threading import Event, Thread

import click
from enlarge import enlarge

from netnew.report.tables import to_table

BIN = Path(sys.executable).parent
NOTE = "# Notes\n\n## Sample{n}KV: KV cache eviction for LLM serving\n\nhttps://arxiv.org/abs/2601.9990{n}\n"


def seconds(*command: object, cwd: Path | None = None) -> float:
    started = time.perf_counter()
    subprocess.run(
        list(map(str, command)), cwd=cwd, check=True, capture_output=True, env=os.environ | {"DO_NOT_TRACK": "1"}
    )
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


def with_peak_memory(work: Callable[[], float]) -> tuple[float, float]:
    samples, done = [0.0], Event()
    own = resident_gb(os.getpid())

    def sample() -> None:
        while not done.wait(0.2):
            samples.append(resident_gb(os.getpid()) - own)

    Thread(target=sample, daemon=True).start()
    taken = work()
    done.set()
    return taken, max(samples)


def dbt_baseline(folder: Path) -> float:
    (folder / "models").mkdir(parents=True)
    (folder / "models" / "one.sql").write_text("select 1 as one")
    (folder / "dbt_project.yml").write_text("{name: one, profile: one}")
    (folder / "profiles.yml").write_text("one: {target: one, outputs: {one: {type: duckdb, path: one.duckdb}}}")
    return median(seconds(BIN / "dbt", "build", cwd=folder) for _ in range(5))


def measure(kb: Path) -> dict[str, float]:
    def netnew(*arguments: str) -> float:
        return seconds(BIN / "netnew", *arguments, "--kb", kb)

    def after_a_note(n: int) -> float:
        (kb / "inbox" / "newcomer").mkdir(exist_ok=True)
        (kb / "inbox" / "newcomer" / f"2026-08-05-{n}.md").write_text(NOTE.format(n=n))
        return netnew("brief", "--date", "2026-08-05")

    cold, memory = with_peak_memory(lambda: netnew("build"))
    rounds = [
        (
            seconds(sys.executable, "-c", "import duckdb, click"),
            netnew("brief", "--date", "2026-08-05"),
            netnew("sql", "select count(*) from items"),
        )
        for _ in range(11)
    ]
    start, brief, sql = map(median, zip(*rounds, strict=True))
    return {
        "start": start,
        "cold": cold,
        "memory": memory,
        "brief": brief,
        "sql": sql,
        "note": median(map(after_a_note, range(3))),
    }


@click.command(help=__doc__)
@click.argument("kb", type=click.Path(exists=True, path_type=Path))
@click.option("--usual-size-only", is_flag=True, help="Skip the tenfold knowledge base, which takes minutes.")
def main(kb: Path, usual_size_only: bool) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        dbt = dbt_baseline(Path(scratch, "baseline"))
        enlarge(kb, Path(scratch, "usual"), 1)
        usual = measure(Path(scratch, "usual"))
        rows = [
            ("brief, nothing changed", usual["brief"], usual["start"], "start", 3, ""),
            ("sql, nothing changed", usual["sql"], usual["start"], "start", 3, ""),
            ("brief after one new note", usual["note"], dbt, "dbt", 3, ""),
            ("cold build", usual["cold"], dbt, "dbt", 6, f"{usual['memory']:.2f} GB"),
        ]
        if not usual_size_only:
            enlarge(kb, Path(scratch, "tenfold"), 10)
            large = measure(Path(scratch, "tenfold"))
            rows += [
                (
                    "cold build, ten times the notes",
                    large["cold"],
                    usual["cold"],
                    "cold build",
                    12,
                    f"{large['memory']:.2f} GB",
                ),
                ("one new note, ten times the notes", large["note"], usual["note"], "one new note", 2.5, ""),
            ]
    click.echo(f"start {usual['start']:.3f} s, dbt {dbt:.2f} s, {os.cpu_count()} cores")
    table = [
        (work, f"{taken:.2f}", f"{taken / base:.2f} x {name}", most, memory)
        for work, taken, base, name, most, memory in rows
    ]
    click.echo(to_table(["work", "seconds", "ratio", "at most", "peak memory"], table))


if __name__ == "__main__":
    main()
