"""`netnew watch`, as a process."""

import signal
import subprocess
import sys

import duckdb
from support import note


def paper(n):
    return note((f"Umber{n}KV: KV Cache Paging for LLM Serving", f"arXiv:3103.0090{n}"))


def wait_for(watcher, words):
    assert any(words in line for line in watcher.stderr), f"it ended before it said {words!r}"


def test_it_builds_a_burst_once_outlives_failures_and_stops_on_a_signal(kb):
    command = [sys.executable, "-c", "from netnew.cli import main; main()", "watch", "--kb", kb.root]
    kb.write("inbox/zed/2031-03-04.md", paper(0))
    with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as watcher:
        try:
            wait_for(watcher, "built in")
            assert "another `netnew watch`" in kb.refusal("watch")

            watcher.send_signal(signal.SIGSTOP)  # so that the burst is one, however slow this machine is
            for n in range(1, 6):
                kb.write(f"inbox/zed/2031-03-05-{n}.md", paper(n))
            kb.write("inbox/zed/2031-03-05-picture.md", bytes(range(256)) * 8)
            watcher.send_signal(signal.SIGCONT)
            wait_for(watcher, "built in")
            assert kb.rows("select count(*) from items where title like 'Umber%'", "--no-build") == [(6,)]

            settings = (kb.root / "netnew.toml").read_bytes()
            kb.write("netnew.toml", 'timezone = "Nowhere"')
            wait_for(watcher, "Nowhere")
            with duckdb.connect(kb.db) as connection:
                connection.execute(
                    "alter view notes rename to sound; create view notes as select 'a' as path from range(2)"
                )
            kb.write("netnew.toml", settings)
            kb.write("inbox/zed/2031-03-05-6.md", paper(6))
            wait_for(watcher, "keys_are_unique")
            with duckdb.connect(kb.db) as connection:
                connection.execute("drop view notes; alter view sound rename to notes")

            kb.write("inbox/zed/2031-03-05-7.md", paper(7))
            assert "arxiv:3103.00907" in kb.brief()  # a reader gets the build in hand
            wait_for(watcher, "built in")
        finally:
            watcher.terminate()
        assert "Traceback" not in watcher.stderr.read()
    assert watcher.returncode == 0
