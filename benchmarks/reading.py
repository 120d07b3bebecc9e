"""Scores the entries that netnew finds in public notes. docs/measurements.md has the method."""

import csv
import sys
from collections import Counter, defaultdict
from pathlib import Path

import click

from netnew.core.config import Config
from netnew.extract.kinds.documents import read_document
from netnew.extract.kinds.rules import Rules
from netnew.extract.markers import Markers

LABELS = Path(__file__).with_name("reading_labels.tsv")
LEAST_OF_AN_AUTHOR = 0.85


def line_ranges(written: str) -> list[range]:
    """`12-17 19`, or `all` for a note about one thing."""
    if written == "all":
        return [range(sys.maxsize)]
    ends = [[int(line) for line in part.split("-")] for part in written.split()]
    return [range(lines[0], lines[-1] + 1) for lines in ends]


def take(line: int, labels: list[range]) -> bool:
    """Uses up the label that starts nearest above the line, if one holds it."""
    holding = [label for label in labels if line in label]
    if holding:
        labels.remove(max(holding, key=lambda label: label.start))
    return bool(holding)


def tally(lines: list[int], label: dict[str, str]) -> Counter[str]:
    sure, arguable = line_ranges(label["entries"]), line_ranges(label["arguable_entries"])
    uncounted = line_ranges(label["arguable_lines"])
    counts: Counter[str] = Counter()
    for line in lines:
        if take(line, sure):
            counts["right"] += 1
        elif not (take(line, arguable) or any(line in span for span in uncounted)):
            counts["false"] += 1
    counts["missed"] = len(sure)
    return counts


def precision_and_recall(counts: Counter[str]) -> tuple[float, float]:
    right = counts["right"]
    n_found, n_labelled = right + counts["false"], right + counts["missed"]
    return right / n_found if n_found else 1, right / n_labelled if n_labelled else 1


@click.command()
@click.argument("clones", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(clones: Path) -> None:
    """CLONES holds each labelled repository as OWNER/NAME, checked out at its commit."""
    config, markers = Config(clones), Markers(Rules().markers())
    sets: dict[str, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    for label in csv.DictReader(LABELS.read_text(encoding="utf-8").splitlines(), delimiter="\t"):
        note = clones / label["repository"] / label["path"]
        if not note.is_file():
            raise click.ClickException(f"{note} is missing; check out {label['repository']} at {label['commit']}")
        document = read_document(f"inbox/author/{label['path']}", "note", note.read_bytes(), config, markers)
        lines = [entry.line for entry in document.entries if entry.shape != "prose"]
        sets[label["set"]][label["repository"]].update(tally(lines, label))
    for name, authors in sets.items():
        precision, recall = precision_and_recall(sum(authors.values(), Counter()))
        n_low = sum(min(precision_and_recall(counts)) < LEAST_OF_AN_AUTHOR for counts in authors.values())
        click.echo(
            f"{name}: precision {precision:.3f}, recall {recall:.3f};"
            f" {n_low} of {len(authors)} authors are under {LEAST_OF_AN_AUTHOR}"
        )


if __name__ == "__main__":
    main()
