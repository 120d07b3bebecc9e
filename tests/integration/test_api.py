"""The library: typed results, logging in place of printing, and one family of errors."""

import datetime
import logging

import polars
import pytest
from support import note

from netnew.api import KnowledgeBase, NetnewError

TIDE = "arxiv:3103.00560"


def test_results_are_typed_and_nothing_is_printed(example, capfd):
    kb = KnowledgeBase(example.root)
    brief = kb.brief("llm-infra", datetime.date(2031, 3, 5))
    [tide] = [item for item in brief.items if item.item_key == TIDE]
    assert (tide.status, tide.key_points[0].line > 0) == ("net_new", True)
    assert kb.explain("TideKV").n_sources == tide.n_sources
    frame = kb.sql("select item_key from items")
    assert isinstance(frame, polars.DataFrame)
    assert TIDE in frame["item_key"]
    assert kb.rows("from range(9)", limit=2).rows == [(0,), (1,)]
    assert capfd.readouterr() == ("", "")


def test_names_may_come_alone_or_in_any_iterable(example, tmp_path):
    kb = KnowledgeBase(example.root)
    assert [each.seen for each in kb.seen(key for key in (TIDE, "caf\udce9"))] == [True, False]
    draft = kb.draft(items="TideKV", priorities="high", at=datetime.date(2031, 3, 6))
    assert ([edit.item_key for edit in draft.edits], draft.updated_at.day) == ([TIDE], 6)
    KnowledgeBase.init(tmp_path, topics="rag")
    assert 'topics = ["rag"]' in (tmp_path / "netnew.toml").read_text()


def test_a_stale_answer_is_logged(kb, caplog, monkeypatch):
    monkeypatch.setattr(logging.getLogger("netnew"), "propagate", True)  # the command line turns it off
    kb.write("inbox/zed/2031-03-05.md", note(("Umber", "arXiv:3103.00901")))
    KnowledgeBase(kb.root, refresh=False).check()
    assert "stale" in caplog.text


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda kb: KnowledgeBase(kb.root / "nowhere"), "nowhere"),
        (lambda kb: kb.brief("no-such-topic"), "no-such-topic"),
        (lambda kb: kb.sql("select no_such_column from items"), "no_such_column"),
        (lambda kb: kb.sql("select interval 1 day"), "cast it"),
        (lambda kb: kb.rows("from items", limit=-1), "at least 0"),
        (lambda kb: kb.audit(kb.root / "missing.md"), "missing.md"),
        (lambda kb: kb.export(kb.root / "missing" / "sheet.csv"), "missing"),
        (lambda kb: KnowledgeBase.init(kb.root, topics=["rag"]), "not overwritten"),
    ],
)
def test_every_error_is_of_one_family(example, call, cause):
    with pytest.raises(NetnewError, match=cause):
        call(KnowledgeBase(example.root))


def test_the_mark_moves_only_once_a_brief_is_delivered(kb):
    def fail(brief):
        raise ConnectionError("the mail server is down")

    library = KnowledgeBase(kb.root)
    with pytest.raises(NetnewError, match="mail server"):
        library.brief(since="last", deliver=fail)
    assert TIDE in [item.item_key for item in library.brief(since="last").items]
    assert library.brief(since="last").items == []
