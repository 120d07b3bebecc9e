import json

import pytest

FAULTY = """# llm-infra, 2031-03-05

Generated: 2031-03-05 15:00

We cite 2 arXiv ids: arXiv:3103.00560, arXiv:3103.00120, arXiv:3103.07777.

## New today (4 items)

- TideKV (arXiv:3103.00560) has three independent sources.
- SlackQueue (arXiv:3103.00120), from inbox/scout/2031-03-05-1600-roundup.md
- Korvane acquires inference chip startup Lumetra, 2 sources

## Carried

- PageLoom (arXiv:3102.01150)
- WarpFuse
"""


def audit(kb, tmp_path, text):
    (tmp_path / "brief.md").write_text(text, encoding="utf-8")
    result = kb.attempt("audit", tmp_path / "brief.md", "--format", "json")
    return result.exit_code, [(report["line"], report["rule"]) for report in json.loads(result.stdout)]


def test_each_kind_of_fault_is_reported_on_its_line(example, tmp_path):
    assert audit(example, tmp_path, FAULTY) == (
        1,
        [
            (1, "missed_item"),
            (5, "count_mismatch"),
            (5, "unknown_item"),
            (7, "count_mismatch"),
            (9, "overcounted_sources"),
            (10, "future_source"),
            (10, "not_new"),
        ],
    )


@pytest.mark.parametrize("form", ["text", "markdown"])
@pytest.mark.parametrize("language", ["en", "zh"])
def test_netnews_own_brief_passes(example, tmp_path, form, language):
    assert audit(example, tmp_path, example.run("brief", "--format", form, "--lang", language)) == (0, [])


@pytest.mark.parametrize(
    "options",
    [
        ("--since", "2031-02-27"),
        ("--since", "2031-02-27", "--all-topics", "--format", "markdown", "--lang", "zh"),
        ("--since", "baseline"),
        ("--until", "2031-03-05 15:00"),
        ("--topic", "rag"),
        ("--topic", "rag", "--since", "2031-02-27", "--format", "markdown"),
    ],
)
def test_its_first_line_gives_the_topic_and_the_window(month, tmp_path, options):
    assert audit(month, tmp_path, month.run("brief", *options)) == (0, [])


def test_a_brief_of_a_span_must_have_the_items_of_its_last_day(example, tmp_path):
    missed = [len(audit(example, tmp_path, f"# 2031-03-03{end}\n")[1]) for end in ("", " to 2031-03-04")]
    assert missed == [1, 2]


TIDE, WEAVE = "arXiv:3103.00560", "arXiv:3103.00570"


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        (f"- TideKV: Turn-Level KV Cache Eviction for Long Conversations ({WEAVE})", "wrong_title"),
        ("- [TideKV](https://arxiv.org/abs/3103.00570) drops whole turns", "wrong_title"),
        (f"{TIDE}（DraftWeave）", "wrong_title"),
        (f"TideKV ({TIDE}), DraftWeave ({WEAVE})", None),
        (f"{TIDE} TideKV + {WEAVE} DraftWeave", None),
        (f"TideKV does better than its rival, DraftWeave ({TIDE})", None),
        (f"### 1. TideKV\n\n- Link: {WEAVE}", "wrong_title"),
        ("| TideKV | drops turns | 3103.00570 |", "wrong_title"),
        (f"We liked “TideKV: Turn-Level KV Cache Eviction for Long Conversations” ({WEAVE}).", "wrong_title"),
        ("- TideKV [[paper](https://arxiv.org/abs/3103.00570)]", "wrong_title"),
        (f"### TideKV\n\n- Related: {WEAVE}", None),
        (f"{TIDE} TideKV + {WEAVE} tree drafts", None),
        (f"DraftWeave (MLSys 2031, {TIDE})", "wrong_title"),
        (f"- {TIDE}: DraftWeave could be combined with it.", None),
        (f"增量 1：{TIDE}《DraftWeave》", "wrong_title"),
        (f"- [{TIDE}](https://arxiv.org/abs/3103.00560): DraftWeave", "wrong_title"),
        (f"- DraftWeave: Tree Drafts for Speculative Decoding ({TIDE})", "wrong_title"),
        (f"- DraftWeave: less useful than turn eviction ({TIDE})", None),
        (f"- Title: DraftWeave\n- Link: {TIDE}", "wrong_title"),
        ("From omar/reading-list.md", "missing_note"),
        ("From paper_cards/3103.00570-draftweave.md", "missing_note"),
        ("From [[2031-03-05-writing]]", "missing_note"),
        ("From [[2031-03-05-reading|Omar]] and paper_cards/3103.00560-tidekv.md", None),
        ("## Top 3\n\n### TideKV\n\n### DraftWeave", "count_mismatch"),
        ("## Papers: 3\n\n### TideKV\n\n### DraftWeave", "count_mismatch"),
        ("## Twelve stories\n\n### TideKV\n\n### DraftWeave", "count_mismatch"),
        ("## Today\n\nWe have 3 items:\n\n### Turn eviction\n\n### Korvane buys Lumetra", "count_mismatch"),
        ("## Today\n\nWe have 3 items.\n\n### TideKV\n\n### DraftWeave\n\n### Korvane buys Lumetra", None),
        (f"A way to drop turns ({TIDE})", None),
        ("See https://news.example.com/2031/03/05/korvane-sells-lumetra", "unknown_link"),
        ("See [it](http://www.news.example.com/2031/03/05/korvane-lumetra/?utm_source=x)", None),
        ("From inbox/omar/2031-03-05-writing.md:4", "missing_note"),
        ("来源：inbox/mei/夜读.md", "missing_note"),
        ("来源：mei/2031-03-05-0910-夜读.md", "missing_note"),
        ("见omar的2031-03-04-screening.md和[这篇](inbox/mei/2031-03-05-0910-%E6%99%A8%E8%AF%BB.md)", None),
        ("From 2031-03-04-skimming.md", "missing_note"),
        ("From /srv/kb/inbox/omar/2031-03-05-reading.md and 2031-03-04-screening.md", None),
        ("It reads config.json and AGENTS.md; see inbox/omar/2031-03-*.md", None),
        ("## New today\n\n- NanoBit (arXiv:3103.00350)", "discarded_item"),
        ("## New today\n\n- NanoBit: One-Bit Quantization for LLMs", "discarded_item"),
        ("## New today\n\n| NanoBit | arXiv:3103.00350 |", "discarded_item"),
        ("## New today\n\n- NanoBit (arXiv:3103.00350) was discarded", None),
        ("## New today\n\n### TideKV\n\n- NanoBit does less", None),
        ("We found three papers.\n\n### TideKV\n\nText.\n\n### DraftWeave", "count_mismatch"),
        ("## 3 papers\n\n**1. TideKV**\n\nText.\n\n**2. DraftWeave**\n\nText.", "count_mismatch"),
        ("We screened 40 papers.\n\n### 1. TideKV\n\n### 2. DraftWeave", None),
        ("## Rejected\n\n- NanoBit (arXiv:3103.00350): a new method, on one model", None),
        ("## Discarded\n\n- NanoBit (arXiv:3103.00350)", None),
        ("There are 3 papers today.\n\n## 1. TideKV\n\nText.\n\n## 2. DraftWeave\n\n## Sources", "count_mismatch"),
        (f"Three papers:\n\n### TideKV ({TIDE})\n\n### DraftWeave\n\nLink: {WEAVE}", "count_mismatch"),
        ("## 3 papers\n\n## 1. TideKV\n\n## 2. DraftWeave", "count_mismatch"),
        ("There are 2 papers today.\n\n## 1. TideKV\n\n## 2. DraftWeave\n\n## Sources", None),
        (f"## 3 papers\n\n### Caches\n\n- {TIDE}\n- arXiv:3102.01150\n\n### Decoding\n\n- {WEAVE}", None),
        ("## Summary\n\nWe read 9 papers.\n\n## 1. Caches\n\n## 2. Decoding", None),
    ],
)
def test_a_fault_is_told_from_what_looks_like_it(example, tmp_path, text, rule):
    _, faults = audit(example, tmp_path, f"# llm-infra, 2031-03-05\n\n{text}\n")
    assert [found for _, found in faults if found != "missed_item"] == ([rule] if rule else [])


def test_a_link_in_prose_is_known_and_a_dropped_paper_is_not_new(kb, tmp_path):
    kb.write(
        "inbox/ann/2031-03-05.md",
        "# 2031-03-05\n\nOver lunch we argued about https://example.org/a-long-essay again.\n",
    )
    kb.write("netnew-rules/corrections.csv", "identifier,decision\narxiv:3103.00570,drop\n")
    text = f"# 2031-03-05\n\n## New today\n\n- DraftWeave ({WEAVE}), as in https://example.org/a-long-essay\n"
    assert [fault for fault in audit(kb, tmp_path, text)[1] if fault[1] != "missed_item"] == [(5, "discarded_item")]
