"""Scores placement on labelled titles, which it files as notes in a new knowledge base.

Usage: python benchmarks/topics.py LABELS.tsv... [--among NOTES] [--encoder MODEL]

A labels file is tab-separated, with a header:
  title   the title
  axis    its right axis, or several with `|` between them; `off-topic` for a title of no topic (also read as `axes`)
  topic   its topic; llm-infra if left out
  use     `document` puts the title in the topic's living document, under its axis; anything else, in the inbox
"""

import csv
import json
import shutil
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import mean
from typing import NamedTuple

import click

from netnew.api import KnowledgeBase
from netnew.core.config import STARTER_TOPICS

N_DAYS = 20
FEWEST_TITLES_OF_AN_AXIS = 5


class Label(NamedTuple):
    number: str
    title: str
    topic: str | None
    axes: list[str]
    is_in_document: bool

    @property
    def link(self) -> str:
        return f"https://arxiv.org/abs/{self.number}"


def read_labels(files: tuple[Path, ...]) -> list[Label]:
    labels: list[Label] = []
    for file in files:
        with file.open(encoding="utf-8-sig", newline="") as lines:
            for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE):
                axes = (row.get("axis") or row["axes"]).split("|")
                topic = None if axes == ["off-topic"] else row.get("topic") or "llm-infra"
                number = f"2501.{50000 + len(labels)}"  # made up: it only keeps the titles apart
                labels.append(Label(number, row["title"], topic, axes, row.get("use") == "document"))
    return labels


def lay_out(root: Path, labels: list[Label], encoder: str | None) -> None:
    files: dict[str, str] = defaultdict(str)
    starters = sorted({label.topic for label in labels}.intersection(STARTER_TOPICS), key=str)
    files["netnew.toml"] = f"topics = {json.dumps(starters)}\n"
    if encoder:
        files["netnew.toml"] += f"[encoder]\nmodel = {json.dumps(encoder)}\n"
    sections: dict[tuple[str | None, str], str] = defaultdict(str)
    for position, label in enumerate(labels):
        if label.is_in_document:
            sections[label.topic, label.axes[0]] += f"- [{label.title}]({label.link})\n"
        else:
            files[f"inbox/labels/2026-08-{1 + position % N_DAYS:02}.md"] += f"## {label.title}\n\n{label.link}\n\n"
    for (topic, axis), entries in sections.items():
        files[f"organized/knowledge/{topic}.md"] += f"## {axis}\n\n{entries}\n"
    for path, text in files.items():
        heading = f"# {Path(path).stem}\n\n" if path.endswith(".md") else ""
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(heading + text, encoding="utf-8")


def score(topic: str, labels: list[Label], placed: dict[str, str]) -> dict[str, float]:
    """`placed` has the first axis of each core item of the topic."""
    own = [label for label in labels if label.topic == topic]
    others = [label for label in labels if label.topic != topic]
    n_found = sum(label.number in placed for label in own)
    n_intruders = sum(label.number in placed for label in others)
    hits: dict[str, list[bool]] = defaultdict(list)
    for label in own:
        hits[label.axes[0]].append(placed.get(label.number) in label.axes)
    n_right = sum(map(sum, hits.values()))
    return {
        "recall": n_found / len(own),
        "precision": n_found / max(n_found + n_intruders, 1),
        "axis": n_right / max(n_found, 1),
        "top-1": n_right / len(own),
        "over axes": mean([mean(axis) for axis in hits.values() if len(axis) >= FEWEST_TITLES_OF_AN_AXIS] or [0]),
        "kept out": 1 - n_intruders / max(len(others), 1),
    }


def print_scores(kb: KnowledgeBase, labels: list[Label]) -> None:
    placed: dict[str, dict[str, str]] = defaultdict(dict)
    core = kb.sql("select topic, item_key, axis from placements where fit = 'core' and rank = 1")
    for topic, item_key, axis in core.rows():
        placed[topic][item_key.removeprefix("arxiv:")] = axis
    inbox = [label for label in labels if not label.is_in_document]
    for topic in sorted({label.topic for label in inbox if label.topic}):
        scores = score(topic, inbox, placed[topic])
        click.echo(f"{topic:24}" + "  ".join(f"{name} {value:.2f}" for name, value in scores.items()))


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--among", type=click.Path(exists=True, file_okay=False), help="A folder of other notes to add.")
@click.option("--encoder", help="The model for [encoder].")
def main(files: tuple[Path, ...], among: str | None, encoder: str | None) -> None:
    labels = read_labels(files)
    with tempfile.TemporaryDirectory() as folder:
        lay_out(Path(folder), labels, encoder)
        if among:
            shutil.copytree(among, Path(folder, "inbox"), dirs_exist_ok=True)
        print_scores(KnowledgeBase(folder), labels)


if __name__ == "__main__":
    main()
