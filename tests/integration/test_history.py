"""Living documents' versions, and the format in which the history is kept."""

import os

import duckdb
import pytest
from support import KB, ROOT, note

from netnew.warehouse.building.dbt_plugin import Plugin
from netnew.warehouse.loading import history

TIDE = "arxiv:3103.00560"
LIVING = "organized/knowledge/llm-infra.md"
LATE = ("Umber: KV Cache Paging for LLM Serving", "arXiv:3103.00901")


def test_tonights_edit_leaves_today_and_anchors_tomorrow(kb):
    today = kb.brief("--date", "2031-03-05")
    text = (
        (kb.root / LIVING).read_text("utf-8").replace("v1.4 · Updated: 2031-03-02 22:00", "v1.5 · Updated: 2031-03-05")
    )
    kb.write(LIVING, text.replace("- Sieve", "- TideKV (arXiv:3103.00560)\n- Sieve"))
    kb.write("inbox/mei/2031-03-06.md", note(("TideKV", "再读一遍。")))
    assert kb.brief("--date", "2031-03-05") == today
    assert "A new version (v1.5)" in kb.run("brief", "--date", "2031-03-05")
    assert kb.brief("--date", "2031-03-06")[TIDE]["status"] == "anchored"


def test_git_dates_versions_and_undated_notes(tmp_path):
    kb = KB(tmp_path, {LIVING: "## KV cache\n", "inbox/ann/thoughts.md": note(LATE)})
    kb.commit("2031-03-01T10:00:00+08:00")
    kb.write(LIVING, "## KV cache\n\n- Umber (arXiv:3103.00901)\n")
    kb.write("inbox/bo/2031-03-03.md", note(LATE))
    kb.commit("2031-03-02T10:00:00+08:00")
    statuses = kb.rows("select day::text, status from daily_increment order by day")
    assert statuses == [("2031-03-01", "net_new"), ("2031-03-03", "anchored")]
    assert kb.rows("select finding_key from findings") == [("undated_note:inbox/ann/thoughts.md",)]


@pytest.mark.parametrize("version", range(1, history.FORMAT_VERSION + 1))
def test_a_history_of_each_format_opens_whole(tmp_path, version):
    kb = KB(tmp_path, {LIVING: "## KV cache\n", "inbox/ann/2020-01-05.md": note(LATE), ".netnew/.keep": ""})
    with duckdb.connect(kb.db) as connection:
        connection.execute((ROOT / "tests" / "formats" / f"{version}.sql").read_text("utf-8"))
    assert kb.brief()["arxiv:3103.00901"]["status"] == "anchored"  # by a version that only the history has
    assert kb.rows("select arrival from raw.arrivals") == [(2,)]
    assert kb.rows("select value from history.meta where name = 'format_version'") == [(str(history.FORMAT_VERSION),)]


def test_a_newer_format_is_refused_and_left_as_it_is(kb):
    with duckdb.connect(kb.db) as connection:
        history.write_meta(connection, format_version=history.FORMAT_VERSION + 1)
    stored = kb.db.read_bytes()
    assert "newer than this netnew's" in kb.refusal("build", "--full-refresh")
    assert kb.db.read_bytes() == stored


def test_a_repository_that_git_refuses_is_named_at_a_build_and_no_cause_for_one(kb, monkeypatch):
    kb.commit("2031-03-05T22:00:00+08:00")
    kb.run("build")
    monkeypatch.setenv("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    assert kb.attempt("brief", "--no-build").stderr == ""
    kb.write("inbox/ann/2031-03-05.md", note(LATE))
    assert "safe.directory" in kb.attempt("build").stderr


def test_a_bare_dbt_build_keeps_two_knowledge_bases_histories_apart(tmp_path, monkeypatch):
    with duckdb.connect() as connection:
        for name in ("one", "other"):
            monkeypatch.setenv("NETNEW_KB", str(KB(tmp_path / name, {"organized/knowledge/t.md": name}).root))
            Plugin("netnew", {}).configure_connection(connection)
        assert connection.execute("select content from history.living_contents").fetchall() == [(b"other",)]
