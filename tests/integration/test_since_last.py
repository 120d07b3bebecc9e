"""The evening job misses nothing, and calls nothing new twice."""

import json
import os
import resource
import subprocess
import sys

import pytest
from support import note

TIDE, UMBER = "arxiv:3103.00560", "arxiv:3103.00901"
LATE = ("Umber: KV Cache Paging for LLM Serving", "arXiv:3103.00901")
NOTE = "inbox/zed/2031-03-05.md"


@pytest.fixture
def briefed(kb):
    assert TIDE in last(kb)
    return kb


def last(kb):
    return {key: item["status"] for key, item in kb.brief("--since", "last").items()}


def start_job(kb, **options):
    command = [sys.executable, "-c", "from netnew.cli import main; main()", "brief", "--since", "last", "--kb", kb.root]
    return subprocess.Popen([*command, "--format", "json"], stderr=subprocess.PIPE, **options)


def test_late_notes_come_once_and_renames_never(briefed):
    kb = briefed
    (kb.root / "inbox/omar/2031-03-04-screening.md").rename(kb.root / "inbox/mei/2031-03-04-moved.md")
    reading = kb.root / "inbox/omar/2031-03-05-reading.md"
    reading.write_text(reading.read_text("utf-8") + "\n## " + "\n\n".join(LATE), "utf-8")
    kb.write("inbox/zed/2031-02-01.md", note(("TideKV", "arXiv:3103.00560")))
    kb.run("export", "--since", "last", "-o", kb.root.parent / "out.csv")  # moves no mark
    assert last(kb) == {UMBER: "net_new", TIDE: "carried"}
    assert last(kb) == {}


def test_a_note_that_was_away_at_the_brief_comes_on_its_return(briefed):
    briefed.write(NOTE, note(LATE))
    briefed.run("build")
    (briefed.root / NOTE).unlink()
    assert last(briefed) == {}
    briefed.write(NOTE, note(LATE))
    assert last(briefed) == {UMBER: "net_new"}


def test_an_edit_brings_an_entry_onto_the_topic_but_a_rule_does_not(briefed):
    briefed.write(NOTE, note(("Something to read", "arXiv:3103.00901")))
    briefed.write("inbox/zed/2031-03-04.md", note(("Proving sourdough overnight", "arXiv:3103.00902")))
    assert last(briefed) == {}
    briefed.write(NOTE, note(LATE))
    briefed.write("netnew-rules/terms.csv", "topic,axis,term\nllm-infra,edge,sourdough")
    briefed.run("build", "--full-refresh")
    assert "arxiv:3103.00902" in briefed.brief("--date", "2031-03-04")
    assert last(briefed) == {UMBER: "net_new"}


def test_an_edit_brings_a_link_that_two_authors_share_onto_the_topic(briefed):
    for author in ("zed", "yan"):
        briefed.write(f"inbox/{author}/2031-03-05.md", note(("Something to read", "arXiv:3103.00901")))
    assert last(briefed) == {}
    briefed.write(NOTE, note(LATE))
    assert last(briefed) == {UMBER: "net_new"}


def test_all_topics_have_a_mark_of_their_own(briefed):
    assert TIDE in briefed.brief("--since", "last", "--all-topics")
    assert briefed.brief("--since", "last", "--all-topics") == {}


def test_a_reported_entry_may_gain_a_link_or_be_moved_and_edited(briefed):
    vetch = ("Vetch: Speculative Decoding for LLM Serving", "arXiv:3103.00903")
    briefed.write(NOTE, note((LATE[0], "It pages the cache, and so saves memory.")))
    briefed.write("inbox/zed/2031-03-04.md", note(vetch))
    briefed.write("inbox/zed/today.md", note(("KV cache paper of the day", "arXiv:3103.00904")))
    assert list(last(briefed).values()) == ["net_new"] * 3
    briefed.write(NOTE, note((*LATE, "It pages the cache, and so saves memory.")))
    (briefed.root / "inbox/zed/2031-03-04.md").unlink()
    briefed.write("inbox/zed/2031-03-04-vetch.md", note((*vetch, "One more sentence about it.")))
    briefed.write("inbox/zed/today.md", note(("KV cache paper of the day", "arXiv:3103.00905")))
    assert last(briefed) == {"arxiv:3103.00905": "net_new"}


def test_a_lost_warehouse_loses_no_new_item_and_repeats_none(briefed):
    briefed.write("inbox/zed/2031-01-01.md", note(LATE))
    briefed.db.unlink()
    assert last(briefed) == {UMBER: "net_new"}


def test_a_warehouse_restored_from_a_backup_loses_no_new_item(briefed):
    backup = briefed.db.read_bytes()
    briefed.write("inbox/zed/2031-03-04.md", note(("Vetch: Speculative Decoding for LLM Serving", "arXiv:3103.00903")))
    assert last(briefed) == {"arxiv:3103.00903": "net_new"}
    briefed.db.write_bytes(backup)
    briefed.write(NOTE, note(LATE))
    assert last(briefed) == {UMBER: "net_new", "arxiv:3103.00903": "carried"}


def test_a_dispute_by_a_voice_that_is_counted_already_is_a_change(briefed):
    briefed.write("inbox/omar/2031-03-06.md", note(("TideKV", "arXiv:3103.00560", "Warning: it does not reproduce.")))
    item = briefed.brief("--since", "last")[TIDE]
    assert (item["is_changed"], item["priority"]) == (True, "hold")


def test_of_two_jobs_at_once_one_reports_an_item(briefed):
    briefed.write(NOTE, note(LATE))
    jobs = [start_job(briefed, stdout=subprocess.PIPE) for _ in range(2)]
    assert sorted(len(json.loads(job.communicate()[0])["items"]) for job in jobs) == [0, 1]


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_brief_that_is_cut_short_is_an_error_and_moves_no_mark(kb, tmp_path, unbuffered):
    with (tmp_path / "brief.json").open("wb") as file:
        job = start_job(
            kb,
            stdout=file,
            env=os.environ | {"PYTHONUNBUFFERED": unbuffered},
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000)),
        )
        assert job.communicate()[1].count(b"\n") == 1
    assert job.returncode == 2
    assert TIDE in last(kb)
