"""Living documents' versions, `--since last`, and the format in which they are kept."""

import duckdb
from support import KB, ROOT, note

from netnew.extract import history
from netnew.warehouse.dbt_plugin import Plugin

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


def test_since_last_takes_late_notes_once_and_ignores_renames(kb):
    assert TIDE in kb.brief("--since", "last")
    (kb.root / "inbox/omar/2031-03-04-screening.md").rename(kb.root / "inbox/mei/2031-03-04-moved.md")
    reading = kb.root / "inbox/omar/2031-03-05-reading.md"
    reading.write_text(reading.read_text("utf-8") + "\n## " + "\n\n".join(LATE), "utf-8")
    kb.write("inbox/zed/2031-02-01.md", note(("TideKV", "arXiv:3103.00560")))
    kb.run("export", "--since", "last", "-o", kb.root.parent / "out.csv")  # moves no mark
    arrived = kb.brief("--since", "last")
    assert {key: item["status"] for key, item in arrived.items()} == {"arxiv:3103.00901": "net_new", TIDE: "carried"}
    assert kb.brief("--since", "last") == {}


def test_a_format_1_history_opens_whole_and_migrates(tmp_path, monkeypatch):
    kb = KB(tmp_path, {LIVING: "## KV cache\n", "inbox/ann/2020-01-05.md": note(LATE), ".netnew/.keep": ""})
    with duckdb.connect(kb.db) as connection:
        connection.execute((ROOT / "tests" / "formats" / "1.sql").read_text("utf-8"))
    last = history.FORMAT_VERSION
    monkeypatch.setattr(history, "FORMAT_VERSION", last + 1)
    monkeypatch.setitem(history.MIGRATIONS, last, "insert into history.meta values ('migrated', 'yes')")
    assert kb.brief()["arxiv:3103.00901"]["status"] == "anchored"  # by a version that only the history has
    assert kb.rows("select value from history.meta where name = 'migrated'") == [("yes",)]

    monkeypatch.undo()
    stored = kb.db.read_bytes()
    assert "newer than this netnew's" in kb.refusal("build", "--full-refresh")
    assert kb.db.read_bytes() == stored


def test_a_bare_dbt_build_keeps_two_knowledge_bases_histories_apart(tmp_path, monkeypatch):
    with duckdb.connect() as connection:
        for name in ("one", "other"):
            monkeypatch.setenv("NETNEW_KB", str(KB(tmp_path / name, {"organized/knowledge/t.md": name}).root))
            Plugin("netnew", {}).configure_connection(connection)
        assert connection.execute("select content from history.living_contents").fetchall() == [(b"other",)]
