"""Files as people save them."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import KB, ROOT, read, subjects

from netnew.core.config import Limits, load_config
from netnew.core.errors import NetnewError
from netnew.core.scan import scan
from netnew.extract.kinds.rules import read_rules

ENCODINGS = ["utf-8", "utf-8-sig", "gb18030", "utf-16", "utf-32"]
NOTES = [file.read_text("utf-8") for file in sorted((ROOT / "tests/kb/inbox").rglob("*.md"))]
SYNTAX = [
    *'#*-|[]()<>`:：\n \t"{},1、•',
    *["\n## ", "\n- ", "**", "---\n", "title: ", "来源：", "2031-03-05 ", "25:61", "https://a.example/", "arXiv:"],
    *["3103.00560", "|-|-|\n", "Discarded", "Warning: ", "<a href='", "[[", "~~", "时间", "TideKV ", "\n\n"],
]
TEXTS = st.lists(st.sampled_from(SYNTAX) | st.text(max_size=3), max_size=60).map("".join)


@given(TEXTS.map(str.encode) | st.binary(), st.sampled_from(["note", "card", "living_doc", "queue", "candidates"]))
def test_no_input_crashes_an_extractor(data, kind):
    document = read(data, kind=kind)
    assert document.is_read or document.problem
    assert all(entry.line >= 1 for entry in document.entries)


@given(st.sampled_from(NOTES), st.sampled_from(ENCODINGS), st.sampled_from(["\n", "\r\n", "\r"]))
def test_encoding_and_line_ends_change_nothing(text, encoding, line_end):
    assert replace(read(text.replace("\n", line_end).encode(encoding)), notices=[]) == read(text)


@pytest.mark.parametrize(
    ("text", "encoding", "named"),
    [("# 晨读笔记", "gb18030", True), ("# Café notes", "cp1252", True), ("\ufeff# 晨读笔记", "utf-16-be", False)],
)
def test_a_file_that_is_not_unicode_is_named(text, encoding, named):
    assert read(text.encode(encoding)).notices == [(1, "guessed_encoding", encoding)] * named


@pytest.mark.parametrize(
    "front_matter",
    [
        "---\ntitle: TideKV: Eviction\narxiv: 3103.00560\n---\n",
        '\n\n---\nTITLE: "TideKV: Eviction"\narXiv-ID：３１０３．００５６０\ntags: [open\n---\n',
        "---\nlayout: card\n---\n---\n标题：TideKV: Eviction\n链接: https://arxiv.org/abs/3103.00560\n---\n",
        "---\ntitle: >\n  TideKV:\n  Eviction\narxiv: '3103.00560'\n\n# Body\n",
        '+++\ntitle = "TideKV: Eviction"\narxiv = "3103.00560"\n+++\n',
        "# TideKV: Eviction\n\n- **arXiv**：3103.00560\n",
    ],
)
def test_any_front_matter_gives_the_card(front_matter):
    assert subjects(read(front_matter, kind="card")) == [("TideKV: Eviction", "arxiv:3103.00560")]


@pytest.mark.parametrize(
    ("data", "kind", "cause"),
    [
        (bytes(range(256)) * 4, "note", "binary"),
        ("# 晨读笔记\n\n今天读了不少论文\n".encode() + b"\xff", "note", "line 4"),
        ("# Reading notes\n".encode("utf-16-le"), "note", "UTF-16 with no byte order mark"),
        (b">" * 100 + b" x", "note", "limits.max_nesting"),
        pytest.param(b"\n" + b"word " * 5000 + b"arXiv:3103.00560", "note", "line 2 has links beyond", id="long line"),
        pytest.param(b"[a](https://a.example/) " * 201, "note", "line 1 has links beyond", id="many links"),
        pytest.param(b"https://a.example/ " * 201, "note", "line 1 has links beyond", id="many addresses"),
        (b'{"candidates": [', "candidates", "not valid JSON"),
        (b"[" * 50_000, "candidates", "nests"),
        (b"- **tags**: kv", "card", "neither a title nor an identifier"),
    ],
)
def test_a_problem_names_its_cause(data, kind, cause):
    assert cause in read(data, kind=kind).problem


def test_the_nesting_limit_can_be_raised():
    assert read(b">" * 100 + b" x", limits=Limits(max_nesting=200)).problem is None


def test_the_scan_skips_dot_files_and_linked_folders(tmp_path):
    KB(tmp_path, {"inbox/a/x.MD": "", "inbox/a/.x.md": "", "inbox/a/x.txt": "", "Work-Queue.md": ""})
    (tmp_path / "inbox/a/loop.md").symlink_to(tmp_path)
    assert [source.path for source in scan(load_config(tmp_path))] == ["Work-Queue.md", "inbox/a/x.MD"]


@pytest.mark.parametrize("data", ['Time-Zone = "utc"\r\n'.encode("utf-16"), "timezone ＝ “UTC”".encode("gb18030")])
def test_the_config_is_read_as_people_save_it(tmp_path, data):
    assert load_config(KB(tmp_path, {"netnew.toml": data}).root).timezone == "UTC"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('timezone = "Mars/Base"', "Mars/Base"),
        ("timzone = 1", "timzone"),
        ("[limits]\nmax_file_mb = -1", "max_file_mb"),
        ('[folders]\ninbox = "../x"', "inside the knowledge base"),
        ("timezone = UTC", "line 1"),
    ],
)
def test_a_bad_config_names_its_cause(tmp_path, text, cause):
    with pytest.raises(NetnewError, match=cause):
        load_config(KB(tmp_path, {"netnew.toml": text}).root)


def test_a_bad_rule_is_named_and_the_others_load(tmp_path):
    terms = "Our terms\n\nTerm;Topic;Weight\n重排;search;2,5\n;;\nindex;search;heavy\n".encode("gb18030")
    config = load_config(KB(tmp_path, {"netnew-rules/Terms.csv": terms, "netnew-rules/term.csv": "a"}).root)
    rules = read_rules(scan(config), config)
    assert [(row["term"], row["weight"]) for row in rules.rows["terms"]] == [("重排", "2.5")]
    assert [problem[:2] for problem in rules.problems] == [
        ("netnew-rules/Terms.csv", 6),
        ("netnew-rules/term.csv", None),
    ]


def test_rules_survive_a_chat_and_a_spreadsheet(tmp_path):
    text = "```csv\nidentifier,verified_until\narxiv:3103.00560,2031/3/5\narxiv:3103.00570,05/03/2031\n```\n"
    config = load_config(KB(tmp_path, {"netnew-rules/corrections.csv": text}).root)
    rules = read_rules(scan(config), config)
    assert [row["verified_until"] for row in rules.rows["corrections"]] == ["2031-03-05"]
    assert [row for _, row, _ in rules.problems] == [4]  # either of two days
