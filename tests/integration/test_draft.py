"""An evening's work on the example: what a draft takes, and what it leaves as it was."""

import json
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import pytest
from support import KB, note

from netnew.api import KnowledgeBase

LIVING = "organized/knowledge/llm-infra.md"
TIDE, WEAVE = "arxiv:3103.00560", "arxiv:3103.00570"
SLACK, GRAIN = "arxiv:3103.00120", "arxiv:3103.00340"  # of the days before


def drafted(kb, *options):
    return json.loads(kb.run("draft", "--format", "json", *options))


def taken(kb, *options):
    return {edit["item_key"] for edit in drafted(kb, *options)["edits"]}


def test_applying_leaves_the_days_brief_as_it_was_and_empties_the_backlog(kb):
    def standings():
        return {key: (item["status"], item["priority"], item["n_sources"]) for key, item in kb.brief().items()}

    kb.write("inbox/ann/2031-03-05.md", note(["Beech: KV Cache Eviction for LLM Serving", "arXiv:3103.00990"]))
    before = standings()
    draft = drafted(kb, "--apply")
    document = (kb.root / LIVING).read_text("utf-8")
    assert "> Version: v1.5 · Updated: 2031-03-05 18:00\n" in document
    assert all(document.splitlines()[edit["line"] - 1] == edit["text"] for edit in draft["edits"])
    assert {edit["item_key"]: edit["register"] for edit in draft["edits"] if edit["priority"] == "hold"} == {
        WEAVE: "D13",
        "name:pebblecore手机端侧推理70b大模型": "O32",
    }
    assert kb.run("draft", "--apply", "--no-build") == kb.run("draft", "--apply") == ""
    assert (kb.root / LIVING).read_text("utf-8") == document
    assert before["arxiv:3103.00990"][0] == "net_new"
    assert standings() == before
    assert kb.rows("select item_key from backlog") == []


def test_a_verified_item_is_named_until_it_leaves_its_register(kb):
    def left_out(*options):
        return [(each["item_key"], each["reason"]) for each in drafted(kb, *options)["left_out"]]

    [registered] = [edit["text"] for edit in drafted(kb, "--apply")["edits"] if edit["item_key"] == WEAVE]
    kb.write("review.csv", f"item_key,decision\n{WEAVE},verified\n{TIDE},verified\n")
    kb.run("review", "import", kb.root / "review.csv")
    assert left_out() == left_out("--item", WEAVE) == [(WEAVE, "in_register")]
    kb.write(LIVING, (kb.root / LIVING).read_text("utf-8").replace(f"{registered}\n", ""))
    assert [(edit["item_key"], edit["register"]) for edit in drafted(kb)["edits"]] == [(WEAVE, None)]
    assert left_out() == []


def test_two_drafts_at_once_write_one_edit(kb):
    library = KnowledgeBase(kb.root, refresh=False)
    with ThreadPoolExecutor() as pool:
        drafts = list(pool.map(lambda _: library.draft(apply=True), range(2)))
    assert sorted(draft.is_applied for draft in drafts) == [False, True]
    assert "Version: v1.5 " in (kb.root / LIVING).read_text("utf-8")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "gb18030", "utf-16"])
def test_git_makes_of_the_diff_what_apply_writes(kb, encoding):
    file, options = kb.root / LIVING, ("draft", "--no-build", "--at", "22:00")
    before = f"{file.read_text('utf-8')}\n这是推理服务的活文档。".replace("\n", "\r\n").encode(encoding)
    file.write_bytes(before)
    subprocess.run(["git", "apply"], input=kb.attempt(*options).stdout_bytes, cwd=kb.root, check=True)
    patched = file.read_bytes()
    file.write_bytes(before)
    kb.attempt(*options, "--apply")
    assert file.read_bytes() == patched
    assert "手机端侧推理" in patched.decode(encoding)


def test_an_edit_by_hand_during_the_draft_is_kept(kb, monkeypatch):
    file = kb.root / LIVING
    monkeypatch.setattr(os, "fsync", lambda _: file.write_bytes(b"By hand"))
    assert "changed while it was drafted" in kb.refusal("draft", "--apply", "--no-build")
    assert file.read_bytes() == b"By hand"


def test_the_brief_counts_the_backlog_and_a_draft_writes_its_first_point(example):
    assert "Backlog from earlier days: 2." in example.run("brief")
    [edit] = drafted(example, "--item", TIDE)["edits"]
    assert edit["key_point"] == example.brief()[TIDE]["key_points"][0]["quote"]


def test_it_takes_what_is_left_from_the_last_seven_days_and_nothing_later(example):
    assert taken(example) >= {TIDE, SLACK, GRAIN}
    assert taken(example, "--date", "2031-03-04") == {SLACK, GRAIN}
    assert taken(example, "--date", "2031-03-11") & {SLACK, GRAIN} == {GRAIN}
    assert taken(example, "--date", "2031-03-20") == set()


def test_it_can_be_limited_to_a_priority_or_to_named_items(example):
    assert {edit["priority"] for edit in drafted(example, "--priority", "hold")["edits"]} == {"hold"}
    draft = drafted(example, "--date", "2031-03-20", "--item", "TideKV", "--item", "arXiv:3102.01150")
    assert [edit["item_key"] for edit in draft["edits"]] == [TIDE]
    assert [(each["item_key"], each["reason"]) for each in draft["left_out"]] == [
        ("arxiv:3102.01150", "not_in_backlog")
    ]


def test_the_update_time_is_checked(example):
    assert "write it as" in example.refusal("draft", "--at", "25:99")
    assert "may no longer count as new" in example.attempt("draft", "--at", "09:00").stderr
    assert drafted(example, "--at", "22:00")["updated_at"].startswith("2031-03-05T22:00")
    assert KnowledgeBase(example.root).draft(at=datetime(2031, 3, 6, 8)).updated_at.hour == 8


POINTS = {
    "Existing caches suffer from waste. To address this, we propose a ring of pages.": "“We propose a ring of pages.”",
    "Keeps the newest turns. Older ones go to disk.": "Keeps the newest turns. Older ones go to disk.",
    r"It is 3$\times$ faster than paging, and uses less memory.": "It is 3× faster than paging, and uses less memory.",
    "Splits the cache into two tiers. Wait, but is that the same post?": "Splits the cache into two tiers.",
    "The size of the cache grows linearly with the context.": None,
    "现有方法面临显存瓶颈。本文提出按轮次淘汰缓存。": "本文提出按轮次淘汰缓存。",
    "The community loves it and left many comments.": None,
}


@pytest.fixture(scope="module")
def undocumented(tmp_path_factory, started_dbt):
    entries = [
        (f"Alder{n}: KV Cache Eviction for LLM Serving", f"arXiv:3103.1001{n}", point) for n, point in enumerate(POINTS)
    ]
    return KB(tmp_path_factory.mktemp("undocumented"), {"inbox/ann/2031-03-05.md": note(*entries)})


def test_the_key_point_stands_by_itself(undocumented):
    edits = sorted(drafted(undocumented)["edits"], key=lambda edit: edit["item_key"])
    assert [edit["key_point"] for edit in edits] == list(POINTS.values())


def test_a_topic_with_no_document_gets_one(undocumented):
    draft = drafted(undocumented)
    assert (draft["path"], draft["version"], draft["new_headings"]) == (LIVING, "v1", ["KV cache"])
    assert "--- /dev/null" in draft["diff"]
