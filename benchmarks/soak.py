"""Adds a thousand notes to the example under `netnew watch`, and prints its memory and disk use. Linux only.

Usage: python benchmarks/soak.py
"""

import os
import tempfile
import time
from pathlib import Path

import click
from speed import Subject, resident_gb

EXAMPLE = Path(__file__).parent.parent / "examples" / "kb"
N_NOTES = 1000
NOTES_PER_BUILD = 10
NOTES_PER_ROW = 200
SECONDS_TO_SETTLE = 5  # in which dbt gets ready for the next build


@click.command(help=__doc__)
def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        subject = Subject(EXAMPLE, Path(scratch, "kb"), 1)
        own_gb = resident_gb(os.getpid())
        with subject.watched() as note_until_published:
            for n_notes in range(NOTES_PER_BUILD, N_NOTES + 1, NOTES_PER_BUILD):
                for _ in range(NOTES_PER_BUILD - 1):
                    subject.add_a_note()
                note_until_published()
                if n_notes % NOTES_PER_ROW == 0:
                    time.sleep(SECONDS_TO_SETTLE)
                    memory_mb = (resident_gb(os.getpid()) - own_gb) * 1000
                    file_mb = (subject.folder / ".netnew" / "warehouse.duckdb").stat().st_size / 1e6
                    click.echo(f"{n_notes:5} notes: {memory_mb:4.0f} MB of memory, {file_mb:3.0f} MB on disk")


if __name__ == "__main__":
    main()
