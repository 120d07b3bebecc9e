"""However a warehouse came to be, its marts are those of a new build with the same history."""

import os
import random
import shutil
import subprocess
import sys

import duckdb
import pytest
from support import KB, ROOT, note

from netnew.core.config import Config
from netnew.extract.kinds.rules import Rules
from netnew.warehouse.building import build as building
from netnew.warehouse.loading import load as loading
from netnew.warehouse.loading import parsing

TITLES = ["TideKV", "Umber: KV Cache Paging for LLM Serving", "Korvane buys Lumetra for $1.2B", "Vetch：端侧推理引擎"]
LINKS = ["arXiv:3103.00560", "arXiv:3103.00901", "https://a.example/x/1", "Worth a look.", "Warning: it is untested."]
RULES = {
    "terms": ["topic,axis,term\nllm-infra,edge,sourdough", "topic,term,kind\nllm-infra,kv cache,off"],
    "voices": ["author,voice\nmei,omar", "author,voice"],
    "publishers": ["alias,role\nnews.example.com,aggregator", "alias,role\narxiv.org,mirror"],
    "words": ["word,role\nkorvane,common\nlumetra,common", "word,role\ntidekv,common"],
    "markers": ["marker,meaning\nwarning,off", "marker,meaning\nkept,discard"],
}
CHANGES = ["add", "add", "cut", "move", "delete", "disguise", "rule", "rule", "zone", "anchor", "unanchor", "upgrade"]


def change(kb, kind, dice):
    file = dice.choice(sorted((kb.root / "inbox").rglob("*.md")))
    elsewhere = f"inbox/{dice.choice(['mei', 'new'])}/2031-03-0{dice.randint(1, 7)}-{dice.randint(100, 999)}.md"
    living = kb.root / "organized/knowledge/llm-infra.md"
    match kind:
        case "add":
            kb.write(elsewhere, note(*((dice.choice(TITLES), dice.choice(LINKS)) for _ in range(3))))
        case "cut":
            file.write_bytes(b"\n".join(file.read_bytes().split(b"\n")[: dice.randint(0, 12)]))
        case "move":
            kb.write(elsewhere, file.read_bytes())
            file.unlink()
        case "delete":
            file.unlink()
        case "disguise":  # an edit that keeps the size and the time
            before = file.stat()
            file.write_bytes(file.read_bytes().replace(b"e", b"a"))
            os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
        case "zone":
            kb.write("netnew.toml", f'timezone = "{dice.choice(["UTC", "America/Los_Angeles"])}"')
        case "upgrade":
            with duckdb.connect(kb.db) as connection:
                connection.execute("update history.meta set value = 'an older one' where name = 'release'")
                connection.execute("update intermediate.int_entries_named set name = 'as it judged then'")
        case "unanchor":
            lines = living.read_text("utf-8").split("\n")
            living.write_text("\n".join(line for line in lines if dice.random() < 0.7), "utf-8")
        case "rule":
            name = dice.choice(sorted(RULES))
            kb.write(f"netnew-rules/{name}.csv", dice.choice(RULES[name]))
        case "anchor":
            living.write_text(living.read_text("utf-8") + f"\n- {dice.choice(TITLES)}\n", "utf-8")


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_random_changes_give_what_a_new_build_gives(kb, seed):
    dice = random.Random(seed)
    original = kb.marts()
    kinds = dice.sample(CHANGES, len(CHANGES))
    for batch in (kinds[:3], kinds[3:6], kinds[6:9], kinds[9:]):
        for kind in batch:
            change(kb, kind, dice)
        kb.run("build")
    incremental = kb.marts()
    kb.run("build", "--full-refresh")
    assert incremental == kb.marts()
    assert incremental != original


def test_the_order_and_encoding_of_files_change_nothing(example, tmp_path):
    source = ROOT / "tests" / "kb"
    kb = KB(tmp_path / "kb", {"netnew.toml": (source / "netnew.toml").read_bytes()})
    files = sorted(
        file for file in source.rglob("*") if file.suffix in (".md", ".json") and ".netnew" not in file.parts
    )
    dice = random.Random(7)
    dice.shuffle(files)
    for batch in (files[:6], files[6:]):
        for file in batch:
            text = file.read_text("utf-8").replace("\n", dice.choice(["\n", "\r\n"]))
            kb.write(file.relative_to(source), text.encode(dice.choice(["utf-8-sig", "gb18030", "utf-16"])))
        kb.run("build")
    marts = kb.marts()
    guesses = [finding for finding in marts["finding_history"] if "guessed_encoding" in finding]
    marts["finding_history"] = [finding for finding in marts["finding_history"] if finding not in guesses]
    assert guesses
    assert marts == example.marts()


@pytest.mark.parametrize("options", [(), ("--full-refresh",)])
def test_a_build_reuses_the_room_of_the_tables_that_it_replaces(kb, options):
    size = kb.db.stat().st_size
    kb.write("inbox/mei/2031-03-06.md", note((TITLES[1], LINKS[1])))
    kb.run("build", *options)
    assert kb.db.stat().st_size < 1.2 * size


def test_only_changed_files_are_parsed_until_netnew_changes(kb, monkeypatch):
    parsed, parse_files = [], loading.parse_files
    monkeypatch.setattr(
        loading, "parse_files", lambda jobs, *rest: parsed.append(len(jobs)) or parse_files(jobs, *rest)
    )
    shutil.copy(kb.root / "work-queue.md", kb.root / "inbox/mei/2031-03-06.md")
    before = kb.marts()
    assert parsed == [1]

    monkeypatch.setattr(building, "release_digest", lambda: "the next release")
    kb.run("build", "--adopt")
    assert parsed == [1, len(before["notes"])]
    assert kb.marts("--no-build") == before


def test_several_processes_parse_what_one_does(monkeypatch):
    notes = [note((f"Paper {n} on KV cache paging", f"arXiv:3103.{n:05}")).encode() for n in range(700)]
    jobs = [parsing.Job(n, f"inbox/ann/2031-03-05-{n}.md", "note", content) for n, content in enumerate(notes)]

    def links(n_cores):
        monkeypatch.setattr(parsing.os, "cpu_count", lambda: n_cores)
        batches = parsing.parse_files(jobs, Config(ROOT), tuple(Rules().markers()))
        return sorted(row for batch in batches for row in batch["links"])

    alone = links(1)
    assert len(alone) == len(jobs)
    assert links(3) == alone
    monkeypatch.setattr(parsing, "python_command", lambda code: ["false"])  # helpers that die
    assert links(3) == alone


def test_a_helper_parses_without_running_the_users_script_again(tmp_path):
    script = tmp_path / "unguarded.py"
    script.write_text(
        "from queue import SimpleQueue\n"
        "from netnew.warehouse.loading.parsing import _helper\n"
        "print('started')\n"
        "with _helper(len, [(7, ['a', 'b'])], handed_in := SimpleQueue()):\n"
        "    print(handed_in.get(timeout=60))\n"
    )
    assert subprocess.check_output([sys.executable, script], text=True) == "started\n(7, 2)\n"


def test_tables_that_every_build_rewrites_are_not_slowed_by_compressing_text(example):
    with duckdb.connect(example.db, read_only=True) as connection:
        storage = "pragma_storage_info('intermediate.int_items')"
        query = f"select distinct compression from {storage} where segment_type = 'VARCHAR'"
        assert connection.execute(query).fetchall() == [("Uncompressed",)]
