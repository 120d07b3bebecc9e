"""Prints the dedup and placement scores beside their baselines.

Usage: python benchmarks/quality.py KNOWLEDGE_BASE [PLACEMENT_LABELS.tsv]

Without labels it scores dedup alone.
"""

import csv
import shutil
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import mean

import click
import duckdb

from netnew.core.workspace import Workspace
from netnew.report.tables import to_table
from netnew.warehouse.building.build import build
from netnew.warehouse.building.dbt import keeping_dbt_started, started_dbt

ENTRIES = """
    select entry_id, path, line, author, title, name, identifier
    from intermediate.int_entries_named join raw.files using (file_id) where is_current
"""
PAPERS = (
    f"select *, md5_number(path || ':' || line) % 2 = 0 as is_hidden from ({ENTRIES}) where identifier like 'arxiv:%'"
)
NEWS = f"""
    select *, true as is_hidden from ({ENTRIES}) where identifier like 'url:%' and author is not null
    qualify count(distinct author) over (partition by identifier) > 1
        and count(distinct name) over (partition by identifier) > 1
"""
# The baseline joins entries by their visible id, or by a title that is the same to the letter.
PREDICTED = """
    select
        truth.*,
        coalesce(item_key, entry_id::text) as netnew,
        case
            when is_hidden then coalesce(min(identifier) filter (not is_hidden) over (partition by title), title)
            else identifier
        end as baseline
    from truth left join intermediate.int_mentions using (entry_id)
"""
PAPER_SCORES = """
    select avg(is_true::integer) filter (is_found), avg(is_found::integer) filter (is_true)
    from (
        select a.identifier = b.identifier as is_true, a.{0} = b.{0} as is_found from predicted a, predicted b
        where a.path < b.path and (a.is_hidden or b.is_hidden)
    )
"""
NEWS_RECALL = """
    select avg(is_found::integer), count(*) from (
        select bool_or(a.{0} = b.{0}) as is_found from predicted a join predicted b using (identifier)
        where a.author < b.author and a.name != b.name group by identifier, a.author, b.author, a.name, b.name
    )
"""
MERGING_MODELS = "int_entries_named+,+int_mentions"  # those two, and every model between them
PLAIN_KEYWORDS = {
    "speculative-decoding": ["speculative", "draft"],
    "kv-cache": ["kv", "key-value", "cache"],
    "quantization": ["quantiz", "-bit"],
    "long-context": ["long context", "long-context"],
    "edge": ["edge", "on-device", "mobile"],
    "kernels": ["kernel", "flashattention", "gpu"],
    "scheduling": ["schedul", "batching", "disaggregat"],
    "engines": ["serving", "inference"],
}


def rebuilt_with_links_hidden(db: Path, scratch: Path, truth: str) -> duckdb.DuckDBPyConnection:
    copy = scratch / "hidden" / "build.duckdb"
    copy.parent.mkdir(exist_ok=True)
    shutil.copyfile(db, copy)
    with duckdb.connect(copy) as connection:
        connection.execute(f"create table truth as {truth}")
        connection.execute("delete from raw.links where entry_id in (select entry_id from truth where is_hidden)")
    with started_dbt(scratch / "dbt", afresh=False) as dbt:
        dbt.run(["run", "--full-refresh", "--select", MERGING_MODELS], copy.parent)
    connection = duckdb.connect(copy)
    connection.execute(f"create temp table predicted as {PREDICTED}")
    return connection


def dedup_scores(db: Path, scratch: Path) -> list[tuple[str, float, float]]:
    with rebuilt_with_links_hidden(db, scratch, PAPERS) as connection:
        ours, exact = (
            connection.execute(PAPER_SCORES.format(method)).fetchall()[0] for method in ("netnew", "baseline")
        )
    scores = [("papers, ids hidden: precision", ours[0], exact[0]), ("papers, ids hidden: recall", ours[1], exact[1])]
    with rebuilt_with_links_hidden(db, scratch, NEWS) as connection:
        ours, exact = (
            connection.execute(NEWS_RECALL.format(method)).fetchall()[0] for method in ("netnew", "baseline")
        )
    return [*scores, (f"news, links hidden: recall of {ours[1]} pairs", ours[0], exact[0])]


def place_titles(folder: Path, titles: dict[str, str]) -> dict[str, str]:
    """Files each title alone, with no abstract, and returns the first axis of those that are core."""
    note = folder / "inbox" / "reader" / "2026-01-01.md"
    note.parent.mkdir(parents=True)
    note.write_text(
        "# Notes\n\n" + "".join(f"## {title}\n\n{key}\n\n" for key, title in titles.items()), encoding="utf-8"
    )
    workspace = Workspace.locate(folder, None)
    build(workspace)
    with duckdb.connect(workspace.db, read_only=True) as connection:
        return dict(connection.execute("select item_key, axis from daily_increment where fit = 'core'").fetchall())


def placement_scores(folder: Path, db: Path, labels_file: Path) -> list[tuple[str, float, float]]:
    with labels_file.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    labels = {f"arxiv:{row['arxiv_id']}": row["axes"].split("|") for row in rows}
    titles = {f"arxiv:{row['arxiv_id']}": row["title"] for row in rows}
    with duckdb.connect(db, read_only=True) as connection:
        filed = connection.execute(
            "select identifier, title, path from intermediate.int_entries_named join raw.files using (file_id)"
            " where kind = 'living_doc' and is_current and identifier like 'arxiv:%' order by all"
        ).fetchall()
    # A list that is about one axis labels its own titles: the axis is the one that most of them get.
    others = {key: (title, path) for key, title, path in filed if key not in labels}
    titles |= {key: title for key, (title, _) in others.items()}
    by_keyword = {
        key: next(
            (axis for axis, words in PLAIN_KEYWORDS.items() if any(word in title.lower() for word in words)),
            "off-topic",
        )
        for key, title in titles.items()
    }

    def scores(placed: dict[str, str]) -> dict[str, float]:
        hits = defaultdict(list)
        for key, axes in labels.items():
            hits[axes[0]].append(placed.get(key, "off-topic") in axes)
        kept_out = mean(hits.pop("off-topic"))
        found = {
            "placement: top-1": mean(hit for group in hits.values() for hit in group),
            "placement: mean over axes": mean(mean(group) for group in hits.values() if len(group) >= 5),
            "placement: off-topic kept out": kept_out,
        }
        for path in sorted({path for _, path in others.values()}):
            given = [placed.get(key) for key, (_, home) in others.items() if home == path]
            found[f"placement: {len(given)} other titles of {Path(path).name}"] = max(
                map(given.count, PLAIN_KEYWORDS)
            ) / len(given)
        return found

    ours, plain = scores(place_titles(folder, titles)), scores(by_keyword)
    return [(name, ours[name], plain[name]) for name in ours]


@click.command(help=__doc__)
@click.argument("kb", type=click.Path(exists=True, path_type=Path))
@click.argument("labels", type=click.Path(exists=True, path_type=Path), required=False)
@click.option("--db", type=click.Path(path_type=Path), help="A warehouse of KB to reuse, which saves a cold build.")
@click.option(
    "--floors",
    type=float,
    nargs=3,
    metavar="PRECISION RECALL NEWS_RECALL",
    help="Exit with 1 if a dedup score, to three places, is under its floor.",
)
def main(kb: Path, labels: Path | None, db: Path | None, floors: tuple[float, float, float] | None) -> None:
    with tempfile.TemporaryDirectory() as folder, keeping_dbt_started(Path(folder, "dbt")):
        scratch = Path(folder)
        workspace = Workspace.locate(kb, db or scratch / "warehouse.duckdb")
        build(workspace)
        dedup = dedup_scores(workspace.db, scratch)
        scores = dedup + (placement_scores(scratch / "titles", workspace.db, labels) if labels else [])
    click.echo(
        to_table(
            ["score", "netnew", "baseline"], [(name, f"{ours:.3f}", f"{other:.3f}") for name, ours, other in scores]
        )
    )
    click.echo("Baselines: exact title for dedup; a few plain keywords an axis for placement.")
    floored = zip(dedup, floors or (0, 0, 0), strict=True)
    if fallen := [f"{name} is under {floor}" for (name, ours, _), floor in floored if round(ours, 3) < floor]:
        raise click.ClickException("; ".join(fallen))


if __name__ == "__main__":
    main()
