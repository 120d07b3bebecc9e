"""A table of cases for each rule that finds an entry, and one for what is no entry."""

import pytest
from support import read, subjects

from netnew.extract.shapes.found import Rule
from netnew.report.preview import RULES

A, B, C = (f"https://{host}.example/posts/{n}" for n, host in enumerate(("ash", "bay", "cob"), 1))
PAPER = "https://arxiv.org/abs/3103.00560"
ONE, TWO, THREE = "Paging the cache to disk", "Draft trees in practice", "What a gateway should log"
SERIES = "## Reading\n\n" + "".join(f"- [Post number {n} on serving](https://d.example/{n})\n" for n in range(6))


POSTS = [f"Post number {n} on serving" for n in range(6)]


def each(template):
    return "".join(template.format(*pair) for pair in ((ONE, A), (TWO, B), (THREE, C)))


CASES = {
    Rule.LINKED_HEADING: [
        (f"## [{ONE}]({A})\n\nText.", [ONE]),
        (f"## [{ONE}]({A})\n\nIt cites:\n\n- [{TWO}]({B})\n- [{THREE}]({C})", [ONE]),
        (f"## [Tools]({C})\n\n### [{ONE}]({A})\n\n### [{TWO}]({B})", [ONE, TWO]),
        (f"**[{ONE}]({A})**\n\nText.", [ONE]),
        (f'<h3><a href="{A}">{ONE}</a></h3>\n<p>Text.</p>', [ONE]),
    ],
    Rule.HEADING_OVER_LINK: [
        (f"## {ONE}\n\n{A}\n\n## {TWO}\n\nLink: {B}", [ONE, TWO]),
        (f"**{ONE}**  \n{A}  \nText.\n\n**{TWO}**  \n<{B}>", [ONE, TWO]),
        (f"## {ONE}\n\n#### [Story URL]({A}) | 12 points | by [kim]({C})\n\nText.", [ONE]),
        (f"## {ONE}\n\nText.\n\n### Sources\n\n- [First outlet's story]({A})\n- [Second one's]({B})", [ONE]),
        (
            each("## {}\n\n### Where\n\n{}\n\n### Proof\n\n- **Ran on two real traces**\n\n"),
            [ONE, TWO, THREE],
        ),
        (f"## [Papers Of This Week On The Hub]({C})\n\n### {ONE}\n{A}\n\n### {TWO}\n{B}", [ONE, TWO]),
        (f"<details><summary>{ONE}</summary>\n\n{A}\n\n</details>\n\nThat is all.", [ONE]),
    ],
    Rule.HEADING_OVER_PROSE: [
        (f"## Tool of the week\n\nAfter some debate, the pick is [pager]({A}), a tool for caches.", ["pager"]),
        (f"## {ONE}\n\n- Its authors have written [a long guide]({A}) to it.", [ONE]),
    ],
    Rule.STORY: [
        (each("## {}\n\nKim Lee has been at work on [this]({}).\n\nIt now runs.\n\n").replace("log", "say"),
         [ONE, TWO, "What a gateway should say"]),
    ],
    Rule.LINKED_TITLE: [
        (f"- [{ONE}]({A}) is good\n- [{TWO}]({B})", [ONE, TWO]),
        (f"[{ONE}]({A})\n\n[{TWO}]({B}) 值得一读", [ONE, TWO]),
        (f"## [Long reads]({C})\n\n- [{ONE}]({A})\n- [{TWO}]({B})", [ONE, TWO]),
        (f"## [Things we liked this month]({C})\n\n1. [{ONE}]({A})\n2. [{TWO}]({B})", [ONE, TWO]),
        (f"## [The Cob Tech Blog](https://cob.example)\n\nNew.\n\n- [{ONE}]({A})\n- [{TWO}]({B})", [ONE, TWO]),
        (f"## [Our Own Reading Nook]({C}/x)\n\nHi.\n\n" + each("1. [{}]({})\n\n   Good.\n\n"), [ONE, TWO, THREE]),
        (f"- 项目地址：[{ONE}]({A})\n- 项目说明：基于 [另一个项目]({B}) 开发", [ONE]),
        (f"1、[{ONE}]({A})\n\n正文。\n\n- 论文链接：{PAPER}\n- 中文手册：{C}\n\n2、[{TWO}]({B})", [ONE, TWO]),
        (f"1、[{ONE}]({A})\n正文。\n\n- 论文链接：{PAPER}\n\n2、[{TWO}]({B})", [ONE, TWO]),
        (f"## 趣闻\n\n1、[{ONE}]({A})\n\n第一段，讲了很长很长的一件事情。\n\n第二段。", [ONE]),
        (f"1、[{ONE}]({A})\n\n参考：\n\n- [{THREE}]({C})\n\n2、[{TWO}]({B})\n\n正文。", [ONE, TWO]),
        (f"First:\n1. [{ONE}]({A})\n\nAnd then:\n2. [{TWO}]({B})", [ONE, TWO]),
        (f"- [[Inbox]]\n\t- Serving\n\t\t- [{ONE}]({A})\n\t\t  id:: 6500-aa\n\t- TODO [{TWO}]({B})", [ONE, TWO]),
        (f'<ul>\n<li><a href="{A}">{ONE}</a></li>\n<li><a\n href="{B}">{TWO}</a></li>\n</ul>', [ONE, TWO]),
        (f"- [Paging the cache\n  to disk]({A})", [ONE]),
        (f"- [{ONE}](github.com/ash/pager)", [ONE]),
        (f"## AI and jobs\n\n- [{ONE}]({A})", [ONE]),
    ],
    Rule.TITLE_WITH_LINK: [
        (f"- {ONE} {A}\n- **{TWO}** [[pdf]]({B})", [ONE, TWO]),
        (f"## Caching\n\n{ONE}\n{A}\n\n{TWO}\n{B}", [ONE, TWO]),
        (each("{}\n\n{}\n\n"), [ONE, TWO, THREE]),
        (f"**{ONE}** — it pages.\n\n- [3103.00560]({PAPER}) — Lee, Li\n- [Full report]({A})", [ONE]),
        (f'1. **3103.00560** — Lee, Li — "{ONE}"', [ONE]),
        (f"- **{ONE}**\n  - [paper]({A})\n  - [code]({B})", [ONE]),
        (f"- **{ONE}**\n  - Discussion: {A}", [ONE]),
        (f"- **{ONE}** is good.[^a]\n\n[^a]: See {A}", [ONE]),
        (f"| Paper | Links |\n|-|-|\n| 1) **{ONE}** - it pages. | [Paper]({A}) |", [ONE]),
        (
            f"<table>\n<tr><th>Day</th><th>Title</th><th>Link</th></tr>\n<tr>\n<td>Mon</td>\n<td>{ONE}</td>\n"
            f'<td><a href="{A}">pdf</a></td>\n</tr>\n<tr><td></td><td>{TWO}</td><td>{B}</td></tr></table>',
            [ONE, TWO],
        ),
    ],
    Rule.LINK_IN_SENTENCE: [
        (f"- Kim sent me [{ONE}]({A}) over lunch #serving", [ONE]),
        (f"## Tools\n\n[Pager]({A}) is a small tool that we have come to like a lot.", ["Pager"]),
        (f"Read today: [{ONE}]({A})", [ONE]),
        (
            "## Around the web\n\n" + each("A friend has at last put out [{}]({}), which is worth an hour.\n\n"),
            [ONE, TWO, THREE],
        ),
    ],
    Rule.BARE_LINK: [
        (f"- {PAPER}", [None]),
        (f"#### [{A}]({A})", [None]),
        (f"## Misc\n\n- {A}\n- {B}", [None, None]),
        (f"## Serving\n\n{A}\n\n{B}\n\n{C}", [None, None, None]),
    ],
    Rule.NAMED_SOURCE: [
        (f"## {ONE}\n\nSource: Chip Ledger", [ONE]),
        (f"- {ONE}\n  - Source: Chip Ledger", [ONE]),
    ],
    Rule.LABELLED: [
        (f"- Unverified: {ONE}", [ONE]),
        (f"- Title: {ONE}\n- Title: {TWO}", [ONE, TWO]),
    ],
    Rule.TEMPLATE_SECTION: [
        (each("## {}\n\n### What is new\n\nText.\n\n### Use cases\n\n- Any\n\n"), [ONE, TWO, THREE]),
    ],
    Rule.TITLE_OF_A_WORK: [
        ("## Films\n\n- **Slow Ferry** – Fine.\n- **Harbour (2029)** – Long.", ["Slow Ferry", "Harbour (2029)"]),
        ("## 闲暇\n\n- 电影：《慢船》\n\n> 《港口》", ["慢船", "港口"]),
        (
            "## Vision\n\n1. Early work\n"
            + "".join(f"   - **[N{n}]** Paging the Cache to Disk {n} Times **[ICML' 30]**\n" for n in range(3)),
            [f"Paging the Cache to Disk {n} Times" for n in range(3)],
        ),
    ],
    Rule.HEADLINE: [
        ("1. **ash/pager** ⭐ 5k — It pages.\n2. **bay/trees** — It drafts.", ["ash/pager", "bay/trees"]),
        (f"## {ONE}\n\nText.", [ONE]),
        (f"**[文章](https://ash.example)**\n\n① {ONE}\n\n② {TWO}", [ONE, TWO]),
    ],
}  # fmt: skip


def found(text):
    return [(entry.title, entry.rule) for entry in read(f"# Notes\n\n{text}\n").entries if entry.shape != "prose"]


@pytest.mark.parametrize(("rule", "text", "titles"), [(rule, *case) for rule in CASES for case in CASES[rule]])
def test_each_rule_finds_its_cases(rule, text, titles):
    assert found(text) == [(title, rule) for title in titles]


@pytest.mark.parametrize("text", [f"- **{ONE}**", f"\n## [{TWO}]({B})\n\n## {ONE}\n\nText."])
def test_an_unlinked_entry_may_be_like_its_siblings(text):
    assert found(SERIES + text)[-1] == (ONE, Rule.LIKE_ITS_SIBLINGS)


@pytest.mark.parametrize(
    "text",
    [
        f"## Subscribe\n\n- [By mail each Friday]({A})\n- [By feed]({B})",
        f"## 往期回顾\n\n- [{ONE}]({A})\n- [{TWO}]({B})",
        f"## Careers\n\nAsh Ltd\n\n[Senior Backend Engineer]({A})",
        f"## Sponsor\n\n**[{ONE}]({A})**\n\nBuy it.",
        f"## Photos\n\n[Image source: the Ash blog]({A})",
        f"## Job Listings\n\n- Ash Ltd seeks [a backend engineer]({A})",
        f"## Sources checked\n\n- [The Ash blog]({A})\n- [The Bay blog]({B})",
        f"## Sources\n\n- [The Ash blog]({A})\n- [The Bay blog]({B})",
        f"## Blogs\n\n- [The Ash blog]({A}): nothing new today",
        f"I also checked these:\n\n- [The Ash blog](https://ash.example)\n- [New preprints]({B}/list/new)",
        f"| Source | Status |\n|-|-|\n| [The Ash blog]({A}) | nothing new |\n| [The Bay blog]({B}) | checked |",
        f"## Overheard\n\n“The best cache is the one you never fill.”\n\n— [An architect]({A})",
        f"- [Try Acme for your logs today]({A}) (sponsor)",
        f"## Its makers\n\nThis list is written in the open\n[on GitHub]({A}), where you may\n[file an issue]({B}).",
        f"## Next time\n\n[Send us your best links for next week]({A})",
        f"## [Proposals]({A})\n\nNo proposals are open now.",
        f"---\n\n[本文永久链接]({A})",
        f"## Mind this\n\n**Important**: authors should follow the\n[thread on breaking changes]({A}), as it has news.",
        f"## Our crew\n\n[@kim]({A}) [@lee]({B})",
        f"## Quotes\n\nThe best cache is no cache.\n\n-- [An architect]({A})",
        f"## Shop\n\nBuy our mugs and shirts at {A}",
        f"---\n\n**Write to us at any time**\n{A}",
        f"---\n\nGenerated by [a tool]({A})",
        "## Chatter\n\nWe had a long week, and moved office.",
        "- I should really read more of these",
        "---\n\n[Back to the front page](../index.md)",
        f"## Compiler jobs\n\n- [{ONE}]({A})\n- [{TWO}]({B})",
        f"## 赞助我们\n\n[请我喝一杯咖啡]({A})",
        f"## Elsewhere\n\n- [Our website]({A})\n- [Discord]({B})\n- [Swag]({C})",
        f"## 其他\n\n- 邮件订阅: {A}\n- 历史归档页: {B}",
        f"## Numbers\n\n- [12 open issues](https://github.com/ash/pager/issues)\n- [Ash feed]({A}/feed.xml)",
        "## Trouble\n\n- ash skipped after two tries https://api.ash.example/v1/works?q=cache",
        f"## Also\n\n**Sponsored by [Acme Logs]({A})** and its fine team",
        "## Sent in\n\n- [kim](https://github.com/kim)\n- [lee](https://github.com/lee)",
        f"## Mine\n\n- [slides]({A})\n- [slides]({B})\n- [slides]({C})",
        f"## Puzzles\n\n[Puzzle index]({A})",
        f"## End\n\n[Last letter]({A}) | [Next letter]({B}) | [All letters]({C})",
        "## Thanks to\n\n- A faster pager by [@kim](https://github.com/kim)",
        f"<!--\n\n- [{ONE}]({A})\n\n-->",
        f"%%\n- [{ONE}]({A})\n%%",
        f"````\n```\n- [{ONE}]({A})\n````",
    ],
)
def test_what_stands_round_a_list_is_no_entry(text):
    assert found(f"{SERIES}\n{text}") == found(SERIES)


@pytest.mark.parametrize(
    "text",
    [
        "## Papers\n\n- No new papers today",
        "## Data platform\n\nThe Ash blog, Bay Engineering, the Cob podcast and Dun Weekly — no new items in window",
        "## 推理引擎方向\n\n今日无更新。",
        "Source: https://ash.example/news/all/feed",
        "- TODO write to the vendor today\n- Lunch was long and pleasant",
        "## Systems\n\n- Data platforms\n- Hardware and devices\n- Programming languages",
        "- A thought that I had today\n  id:: 66e85cf3-9f5a-4d1a-b4a2-c673d6136d50",
        "".join(f"## Why does layer {n} overfit?\n\nIt is too wide.\n\n" for n in range(3)),
        "## Paging / Sharding / Routing / Batching / Caching\n\n- No matching papers.",
        "## Main conclusion\n\n- Papers kept: 0\n- Source: none",
        "- Started on the gateway rewrite\n- The staging cluster is slow again\n- Fixed two flaky tests",
        "- 完成了网关的压测脚本\n- 测试集群今天又变慢\n- 修复了两个不稳定的用例",
        "## I bought a better desk\n\nText.\n\n## I went to a meetup\n\nText.\n\n## Some news about fish\n\nText.",
        "- [[Paging and other ideas]]\n- [[Draft trees and so on]]",
    ],
)
def test_a_day_with_nothing_yields_nothing(text):
    assert found(text) == []


@pytest.mark.parametrize("title", ["Weekly #11", "Issue 8: On owning servers", "Model Serving Weekly: the best of it"])
def test_a_periodicals_own_issues_are_no_entries(title):
    note = f"# Model Serving Weekly #12\n\n- [Bay Weekly #3]({A})\n\n## In case you missed it\n\n- [{title}]({B})"
    assert [entry.title for entry in read(note).entries] == ["Bay Weekly #3"]


def test_a_story_among_stories_keeps_its_details():
    story = "## The pager has grown\n\nThis week brought many small changes to the pager, among them these:\n\n"
    details = f"- A [faster path]({A}/1) for reads\n- Two [warnings]({A}/2)\n- Some [tidying]({A}/3)\n"
    titles = [title for title, _ in found(each("## {}\n\n{}\n\n") + story + details)]
    assert titles == [ONE, TWO, THREE, "The pager has grown"]


def test_headings_over_prose_with_links_count_beside_linked_entries():
    stories = each("**{0}**\n\nSome people wrote [one thing]({1}) and [another]({1}/2).\n\n")
    assert [title for title, _ in found(f"{SERIES}\n## Articles\n\n{stories}")[-3:]] == [ONE, TWO, THREE]


def test_a_report_on_its_papers_yields_only_the_papers():
    report = (
        f"## This run\n\n- Scanned today: 212 new papers\n\n"
        f"## Overview\n\nText.\n\n## Trends\n\nText.\n\n## Look at these first of all\n\n- **{ONE}**: the best\n\n"
        "## Where the field might go from here\n\n- Try larger models on it\n- Try it on other languages\n\n"
        f"## Papers\n\n### {ONE}\n\n{PAPER}"
    )
    assert [title for title, _ in found(report)] == [ONE]


@pytest.mark.parametrize(
    ("unlinked", "n_entries"),
    [
        ("## What it all signals\n\n### Timing of the launch\n\nText.\n\n### A quiet competitor\n\nText.", 0),
        ("## News\n\n- Ferry ships its second backend", 1),
        ("## Also out\n\n### Sieve: Paging Without a Table\n\nText.", 1),
        ("## Also out\n\n" + "".join(f"- Ferry ships backend number {n}\n" for n in range(8)), 8),
    ],
)
def test_a_long_report_lists_its_news_and_not_its_discussion(unlinked, n_entries):
    linked = f"## From the labs\n\n### [{ONE}]({A})\n\n" + "It says more. " * 150
    assert len(found(f"{linked}\n\n{unlinked}")) == 1 + n_entries


def test_a_name_before_a_figure_is_a_headline():
    text = f"## Linked\n\n- [{ONE}]({A})\n\n## News\n\n- TideKV: 3 times the throughput\n- TideKV: 2 new backends"
    assert len(found(text)) == 3


def test_a_remark_is_no_title_of_the_address_after_a_rule():
    text = "".join(f"{address}\n\nA remark on that one\n\n***\n\n" for address in (A, B, C))
    assert found(text) == [(None, Rule.BARE_LINK)] * 3


def test_notes_on_one_thing_keep_their_chapters_and_what_they_cite():
    chapters = "".join(f"### {kind} format\n\nText.\n\n" for kind in ("nil", "bool", "int", "str", "bin", "map"))
    talk = f"## [Clearer Code With Static Types]({A})\n\n### Robots do the work\n\n- [A tracing tool]({B})"
    assert [title for title, _ in found(f"## The PackIt spec\n\n{chapters}{talk}")] == [
        "The PackIt spec",
        "Clearer Code With Static Types",
    ]


def test_a_numbered_file_with_numbered_sections_is_an_issue():
    text = "## 1. Puzzle\n\n" + "Text. " * 99 + f"\n\n## 2. Review\n\n[{ONE}]({A})"
    assert [entry.title for entry in read(text, "inbox/ann/letter-04.md").entries] == [ONE]


def test_a_line_of_contents_is_no_entry_though_it_names_an_id():
    text = f"1. [A server for RFC 9110](#one)\n\n## [A server for RFC 9110]({A})"
    assert found(text) == [("A server for RFC 9110", Rule.LINKED_HEADING)]


REPO = "https://github.com/ash/pager"
FERRY = "Ferry: Moving Caches Between Hosts"
STORY = "After a long debate the team has settled it, and [wrote down why]({1}) for all to read.\n\n"


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        # A project's name over its own changes, and over other pages
        (f"## [pager]({REPO})\n\nText.\n\n- [{ONE}]({REPO}/pull/1)\n- [{TWO}]({REPO}/pull/2)", [ONE, TWO]),
        (f"## [pager]({REPO})\n\nText.\n\n- [{ONE}]({A})\n- [{TWO}]({B})", ["pager"]),
        # Records with no heading
        (each("{}. It is short.\n\nSent in by Kim\n\nLink: {}\n\n---\n\n"), [ONE, TWO, THREE]),
        (each("{}. It is short.\n\nLink: {}\n\n"), [ONE, TWO, THREE]),
        # Addresses under prose, beside headings that have one each
        (each("**{}**\n\n{}\n\n") + f"**Kim**\n\nText.\n\n{A}/1\n\n{A}/2\n\n{A}/3", [ONE, TWO, THREE, "Kim"]),
        (f"## {ONE}\n\nText.\n\n源链接：\n- {A}\n- {B}\n- {C}\n\n## {TWO}\n\n{A}/2", [ONE, TWO]),
        # A long list under a few plain words that have a link of their own
        (f"## Pager updates\n\n{A}\n\n" + SERIES.partition("\n\n")[2], POSTS),
        ("1、Some things to read\n\n" + each("[{}]({})\n\n"), [ONE, TWO, THREE]),
        # Titles with an address at the end, among much prose
        (each("{} {}\n\n" + "It goes on. " * 30 + "\n\n"), [ONE, TWO, THREE]),
        # A reference over a row of labels
        (f"{ONE}, Lee et al.\n[paper]({PAPER}) | [code]({REPO})", [f"{ONE}, Lee et al"]),
        # What only looks like an empty section, a chapter or a crawler's request
        ("## 新款机型今天开始发售\n\n无人机续航翻倍。", ["新款机型今天开始发售"]),
        ("## Section 230 comes before the court\n\nText.", ["Section 230 comes before the court"]),
        (f"- {ONE} https://docs.ash.example/api/paging", [ONE]),
        # Numbered headings after the contents
        (f"## Contents\n\n- [One](#1)\n\n## 1. {ONE}\n\n{A}\n\n## 2. {TWO}\n\n{B}", [ONE, TWO]),
        # A preface's links to front pages, and a line of dates
        (f"- [Stable docs](https://ash.example)\n\n{SERIES}\n## More\n\n- [{ONE}]({A})", [*POSTS, ONE]),
        (f"**Searched until: 2031-03-05 09:00**\n\n## {ONE}\n\n{A}", [ONE]),
        # The day's chores beside its reading
        (f"## At the office\n\n- Meeting on the new quotas\n\n## Learned\n\n- [{ONE}]({A})", [ONE]),
        # A question that is asked of each paper
        (each("## {0}\n\n{1}\n\n### What else has been tried here?\n\n- [An old way]({1}0)\n\n"), [ONE, TWO, THREE]),
        # Notes on a paper, in parts that cite other work
        (f"{SERIES}\n## {FERRY}\n\n### Data\n\n- [{ONE}]({A})\n\n### Evaluation\n\nText.", [*POSTS, FERRY]),
        # A link whose text names nothing
        (f"- Pager Server [6.1]({A})\n- Old flags [were removed]({B})", ["Pager Server 6.1", "Old flags were removed"]),
        # A day or a slot that one sentence fills
        (f"## 2031-03-05\n\nFound [pager]({A}), a tool that keeps the cache of long chats on disk.", ["pager"]),
        (f"{SERIES}\n## Tool of the week\n\nAfter some debate, the pick is [pager]({A}), a tool.", [*POSTS, "pager"]),
    ],
)  # fmt: skip
def test_a_line_is_read_by_what_stands_round_it(text, titles):
    assert [title for title, _ in found(text)] == titles


@pytest.mark.parametrize(("heading", "n_stories"), [("Project news", 3), ("How we chose the new pager", 0)])
def test_a_column_of_prose_has_a_story_in_each_paragraph(heading, n_stories):
    rules = [rule for _, rule in found(f"{SERIES}\n## {heading}\n\n{each(STORY)}")]
    assert rules.count(Rule.LINK_IN_SENTENCE) == n_stories


def test_preview_can_explain_every_rule():
    assert set(Rule) <= set(RULES)


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        (each("[Video] [{}]({})\n\n"), [ONE, TWO, THREE]),
        (f"I. [{ONE}]({A})\nIt cites [an older post]({C}) at length.\n\nII. [Pager]({B})\nA tool.", [ONE, "Pager"]),
        (f"1\\. [{ONE}]({A})\n\n2\\. [{TWO}]({B})", [ONE, TWO]),
        (each("✺ I came upon a fine post this week, [{}]({})\n\n"), [ONE, TWO, THREE]),
        (f"- **连续 21 天** ｜ [ash/pager]({REPO})\n- **Trees** - [bay/trees]({B})", ["ash/pager", "Trees"]),
        ("## News\n\n" + each("**{}** — " + "A long account of it. " * 12 + "\n🔗 {}\n\n"), [ONE, TWO, THREE]),
        (f"## {FERRY}\n👥 Kim Lee, Bo Li · 🏷 cs.LG\n🔗 [arXiv]({PAPER}) · [HF]({A})", [FERRY]),
        (f"- Ash Pager [v2.7.0]({A}) with a new cache", ["Ash Pager v2.7.0"]),
        (f"- **Pager。** [厂商页]({A})说它很快", ["Pager"]),
        (f"## Draft Trees\n\n{PAPER}\n\n**What is it?** A way to draft.", ["Draft Trees"]),
        ("# Weekly\n\n**All the news of a very busy week**\n\nHi.\n\n" + each("## {}\n\n{}\n\n"), [ONE, TWO, THREE]),
        (f"**[{FERRY}]({A})**\n\nText.\n\n" + SERIES.removeprefix("## Reading"), [FERRY, *POSTS]),
    ],
)
def test_a_list_is_read_however_its_lines_open(text, titles):
    assert [title for title, _ in found(text)] == titles


def test_pasted_release_notes_are_part_of_their_release():
    notes = f"## What's Changed\n\n- Page the cache by @kim in {REPO}/pull/7\n\n## Bug fixes\n\n- Fewer stalls\n\n"
    text = "## Tools\n\n" + "".join(
        f"### Pager v1.{n}.0\n\n{notes}Link: {REPO}/releases/tag/v1.{n}.0\n\n" for n in (1, 2)
    )
    assert found(text) == [("Pager v1.1.0", Rule.HEADING_OVER_LINK), ("Pager v1.2.0", Rule.HEADING_OVER_LINK)]


def test_headlines_over_linking_prose_count_however_few_other_entries_there_are():
    stories = each("## {0}\n\n" + STORY + "More on what it means. " * 30 + "\n\n")
    assert [title for title, _ in found(f"{stories}## Tools\n\n- [Pager]({REPO})")] == [ONE, TWO, THREE, "Pager"]


def test_the_bullets_after_a_headline_and_its_story_are_details():
    headline = "Ash Lab has released two models in a week"
    text = f"## {headline}\n\nIt has two sizes:\n\n- **AshLM-Pro**: the larger\n- **AshLM-Flash**: the quicker\n"
    assert [title for title, _ in found(f"## {TWO}\n\nText.\n\n{text}")] == [TWO, headline]


def test_a_list_in_front_matter_yields_its_entries_on_their_lines():
    stories = each('      - title: "{}"\n        url: "{}"\n')
    document = read(f'---\ntitle: "12 / Paging"\nsections:\n  - stories:\n{stories}---\n', "inbox/ann/12.md")
    assert [(entry.line, entry.title) for entry in document.entries] == [(5, ONE), (7, TWO), (9, THREE)]


def test_a_week_is_no_subject_though_it_is_a_link():
    text = f"# [2031.03.02 - 2031.03.08]({C})\n\n## Picks\n\n- [{ONE}]({A})\n\n## Tips\n\n" + "Talk. " * 90
    assert [entry.title for entry in read(text, "inbox/ann/week.md").entries] == [ONE]


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        ("## Top stories in chips today\n\nBusy.\n\n" + each("- {0}. Source: Ash News\n"), [ONE, TWO, THREE]),
        (f"**{ONE}** [Ash News]\n\n**{TWO}** [Bay Post]", [ONE, TWO]),
        (f"## Index\n\n**[{ONE}]({A})**\n\nText.", [ONE]),
        (f"## Social\n\n### [{ONE}]({A})\n\n### [{TWO}]({B})", [ONE, TWO]),
        (f"### [Pager v1.2.0]({A})\n\nText.\n\n## Features\n\n- [{TWO}]({B})", ["Pager v1.2.0", TWO]),
        (f"- Tip: [{ONE}]({A})\n- 💸 [{TWO}]({B})", [ONE, TWO]),
        (f"## Open source project of the week\n\n**Pager**\n{REPO}\nText.", ["Pager"]),
        (f"## Python [3.14]({A}) drops the lock", ["Python 3.14 drops the lock"]),
        (f"- **Ash Pager** — [ash/ash-pager]({REPO})", ["Ash Pager"]),
        (f"## Inference\n\n- Sources:\n  - [{ONE}]({A})\n  - [{TWO}]({B})", [ONE, TWO]),
    ],
)
def test_what_only_resembles_a_part_of_another_entry_is_its_own(text, titles):
    assert [title for title, _ in found(text)] == titles


def test_a_list_of_authors_in_front_matter_is_no_list_of_entries():
    authors = "".join(f"  - name: Kim Lee\n    url: {address}\n" for address in (A, B, C))
    document = read(f"---\ntitle: '{FERRY}'\nauthors:\n{authors}---\n\n{PAPER}\n\nText.")
    assert subjects(document) == [(FERRY, "arxiv:3103.00560")]
