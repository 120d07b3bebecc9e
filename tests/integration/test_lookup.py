"""`seen` and `search`, on one small knowledge base."""

import json

import pytest
from click.testing import CliRunner
from support import KB, note

from netnew.api import KnowledgeBase, NetnewError
from netnew.cli import main

ALDER = "arxiv:3103.10010"
FILES = {
    "inbox/ann/2031-03-01.md": note(
        (
            "AlderKV: Evicting the KV Cache by Sentence",
            "arXiv:3103.10010",
            "It beats paging (see https://tape.example/paging).",
            "它按句子淘汰缓存，测试用的是 Zephyrine 集群。",
        ),
        ("Why queues grow", "https://a.example/queues", "Knowledge of eviction helps, and so does a cache."),
    ),
    "inbox/bo/2031-03-03.md": note(("Sharing a tape robot", "https://b.example/robot", "It runs on Zephyrine too.")),
    "inbox/cy/2031-03-04.md": note(("Birch: Tape Drafts", "arXiv:3103.10020", "Verdict: discard")),
    "organized/knowledge/llm-infra.md": "# LLM\n\n## KV cache\n\n- [CedarKV: KV Cache Sharing](https://arxiv.org/abs/3103.10030)\n",
}


@pytest.fixture(scope="module")
def kb(tmp_path_factory, started_dbt):
    return KnowledgeBase(KB(tmp_path_factory.mktemp("lookup"), FILES).root)


SIGHTINGS = {
    "https://arxiv.org/pdf/3103.10010v2": ("reported", "identifier", ALDER),
    "３１０３.１００１０": ("reported", "identifier", ALDER),
    "alderkv": ("reported", "short_name", ALDER),
    "alderkv - evicting the kv cache by sentence (ICLR 2031)": ("reported", "same_title", ALDER),
    "AlderKV: sentence eviction": ("reported", "short_name", ALDER),
    "AlderKV：按句淘汰": ("reported", "short_name", ALDER),
    "AlderKV: a bread recipe": ("unseen", None, None),
    "AlderKV: Evicting the KV Cache by Sentence arXiv:3103.19990": ("unseen", None, None),
    "[Why queues grow](https://mirror.example/1)": ("reported", "same_title", "url:a.example/queues"),
    "https://www.tape.example/paging/?utm_source=x": ("cited", "identifier", "url:tape.example/paging"),
    "arXiv:3103.10020": ("set_aside", "identifier", "arxiv:3103.10020"),
    "CedarKV": ("held", "short_name", "arxiv:3103.10030"),
    "'); select 1 --": ("unseen", None, None),
    "": ("unseen", None, None),
}


def test_seen_answers_each_key_in_order(kb):
    answers = kb.seen([*SIGHTINGS, "alderkv"])
    assert [answer.query for answer in answers] == [*SIGHTINGS, "alderkv"]
    assert {answer.query: (answer.status, answer.matched_by, answer.item_key) for answer in answers} == SIGHTINGS
    assert all(answer.seen == (answer.item_key is not None) for answer in answers)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_seen_reads_hundreds_of_keys_from_standard_input(kb, encoding):
    keys = ["AlderKV：按句淘汰", *(f"arXiv:3104.{number:05}" for number in range(400))]
    options = ["seen", "-", "--kb", str(kb.root), "--format", "json"]
    done = CliRunner().invoke(main, options, input="\r\n\r\n".join(keys).encode(encoding))
    assert [(row["query"], row["seen"]) for row in json.loads(done.stdout)] == [(key, key == keys[0]) for key in keys]


def test_seen_gives_sources_and_living_documents(kb):
    answers = kb.seen(["AlderKV", "CedarKV", "https://tape.example/paging"])
    assert [(answer.n_sources, answer.held_in) for answer in answers] == [(1, []), (0, ["llm-infra"]), (0, [])]


@pytest.mark.parametrize(
    ("words", "titles"),
    [
        ("cache eviction", ["Alde", "Why "]),
        ("缓存淘汰", ["Alde"]),
        ("zephyrine 集群", ["Alde"]),
        ("edge", []),
        ("robot queues", []),
        ("(robot*", ["Shar"]),
    ],
)
def test_search_wants_every_word_and_puts_titles_first(kb, words, titles):
    assert [hit.title[:4] for hit in kb.search(words)] == titles


def test_a_hit_has_the_line_of_its_words(kb):
    [hit] = kb.search("淘汰")
    assert "淘汰" in hit.snippet
    assert hit.n_files == 1
    assert "淘汰" in FILES[hit.path].splitlines()[hit.line - 1]


@pytest.mark.parametrize(
    ("scope", "titles"),
    [
        ({}, {"Alde", "Shar"}),
        ({"topic": "llm-infra"}, {"Alde"}),
        ({"since": "2031-03-02"}, {"Shar"}),
        ({"until": "2031-03-02"}, {"Alde"}),
        ({"date": "2031-03-02"}, set()),
    ],
)
def test_search_by_topic_and_window(kb, scope, titles):
    assert {hit.title[:4] for hit in kb.search("Zephyrine", **scope)} == titles


@pytest.mark.parametrize(("words", "message"), [("?!", "no word"), ("https://a.example/queues", "give a link to")])
def test_search_needs_a_word(kb, words, message):
    with pytest.raises(NetnewError, match=message):
        kb.search(words)
