"""What a line or a section is taken for, by those that stand beside it."""

import pytest
from support import read, subjects

A, B, C = (f"https://{host}.example/posts/{n}" for n, host in enumerate(("ash", "bay", "cob"), 1))
ONE, TWO, THREE = "Paging the cache to disk", "Draft trees in practice", "What a gateway should log"
LIST = f"## Articles\n\n- [{ONE}]({A})\n- [{TWO}]({B})\n\n"


def titles(text, name="Letter #12"):
    return [title for title, *_ in subjects(read(f"# {name}\n\n{text}\n"))]


def story(heading, address):
    return f"## {heading}\n\nKim Lee has been at work on [this for a year]({address}), and it now runs.\n\n"


def test_a_heading_that_names_what_its_prose_links_is_the_entry():
    text = story("Pager", "https://github.com/ash/pager") + story("Ferry", "https://ferry.example")
    assert subjects(read(f"# Letter #12\n\n{text}")) == [("Pager", "github:ash/pager"), ("Ferry", "url:ferry.example")]


def test_among_stories_a_short_heading_over_linking_prose_is_one_too():
    text = story(ONE, A) + story(TWO, B) + story("A gateway for small fleets", C) + story("Harbour", f"{C}0")
    last = read(f"# Letter #12\n\n{text}").entries[-1]
    assert (last.title, last.rule) == ("Harbour", "story")


@pytest.mark.parametrize("heading", ["Harbour", "Tools & Ferry", "What caught my eye, Ferry?"])
def test_a_lone_section_of_prose_beside_lists_is_no_story(heading):
    assert titles(LIST + story(heading, "https://ferry.example")) == [ONE, TWO]


@pytest.mark.parametrize("heading", ["Tools & Ferry", "What caught my eye, Ferry?"])
def test_a_rubric_is_no_story_even_among_stories(heading):
    text = story(ONE, A) + story(TWO, B) + story(heading, "https://ferry.example")
    assert [entry.title for entry in read(f"# Letter #12\n\n{text}").entries if entry.rule == "story"] == [ONE, TWO]


JOTTINGS = "- the kitchen is painted at last\n- a long walk by the harbour\n- too little sleep all week"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"## 2031-03-05\n\n{JOTTINGS}", []),
        ("## 生活\n\n- 去朋友家吃烧烤聊天\n- 睡眠质量最近不太好\n- 逛学校周边的商圈", []),
        (f'## News\n\n- "{ONE} is slow."\n- "{TWO} are wide."', []),
        (f"## News\n\n- {ONE}\n- {TWO}", [ONE, TWO]),
        (f"## News\n\n- {ONE};\n- {TWO};", [ONE, TWO]),
        ("- [TideKV: Evicting Whole Turns](../tidekv.md)", ["TideKV: Evicting Whole Turns"]),
        ("- Ash announces a new chip", ["Ash announces a new chip"]),
        (f"## Ash Wire (2 stories)\n\n- {ONE}\n- {TWO}", [ONE, TWO]),
        ("- TideKV gets a second backend\n- AshLM is out", ["TideKV gets a second backend", "AshLM is out"]),
        ("- [KV caches and paging](../kv.md)\n- [LLM draft trees](../trees.md)", []),
    ],
)
def test_unlinked_bullets_count_only_if_they_name_things_or_their_heading_says_so(text, expected):
    assert titles(text, "Week 12") == expected


def test_a_glossary_is_no_list_of_papers():
    terms = "".join(f"- Tiered Cache Paging Rule {n} - keeps what is hot\n" for n in range(4))
    assert [entry.title for entry in read(f"# Caching\n\n## Terms\n\n{terms}", "inbox/ann/c.md").entries] == ["Caching"]


@pytest.mark.parametrize(
    "footer",
    [
        f"## Discussion\n\n- [Reddit /r/ash]({C})\n- [Hacker News]({C}0)",
        f"## Pass it on\n\n- [Bluesky]({C})\n- [YouTube]({C}0)",
        f"## You may also like\n\n- [{THREE}]({C})",
    ],
)
def test_a_list_of_forums_or_accounts_is_a_footer(footer):
    assert titles(LIST + footer) == [ONE, TWO]


@pytest.mark.parametrize(
    ("text", "title", "address"),
    [
        (f"-      [{THREE}]({C}): Good.", THREE, C),
        (f"1.  **{THREE}**\n   - Kim wrote it all down\n   - [Link]({C})", THREE, C),
        (f"1. **[Forum]** [{THREE}]({C}) 12 points", THREE, C),
        (f"## Pager changelog\n\n### {THREE}\n\n- Link: {C}", THREE, C),
        (f"## Some index\n\n- [{THREE}]({C})", THREE, C),
        (f"## 网关该记录什么。我们试了三种。\n\n链接：{C}", "网关该记录什么。我们试了三种", C),
        (f"## [{THREE}]({C}) {{.big}}", THREE, C),
        (f"- **[{THREE}]** Lee et al. {C}", THREE, C),
    ],
)
def test_an_entry_keeps_its_title_and_link_however_it_is_set(text, title, address):
    document = read(f"# Letter #12\n\n{LIST}## Tools\n\n{text}\n")
    assert subjects(document)[2:] == [(title, address.replace("https://", "url:"))]


def test_a_title_that_links_to_nowhere_is_no_table_of_contents():
    assert titles(f"## News\n\n1. [{ONE}](#)\n2. [{TWO}](#)") == [ONE, TWO]


def test_front_pages_that_are_described_are_entries_even_above_the_sections():
    tools = "[Pager](https://pager.example/)\n\nIt pages.\n\n[Ferry](https://ferry.example/)\n\nIt lends.\n\n"
    assert titles(f"{tools}{LIST}## Tools\n\n- [{THREE}]({C})") == ["Pager", "Ferry", ONE, TWO, THREE]


def test_links_in_prose_that_was_broken_before_each_are_no_list():
    prose = f"The data is at these centres:\n[The Ash Data Centre]({C}),\n[The Bay Data Centre]({C}0),\nand more."
    assert titles(f"{LIST}## Tools\n\n{prose}") == [ONE, TWO]


def test_jottings_that_are_left_out_are_counted_in_a_notice_beside_other_entries_too():
    document = read(f"# Week 12\n\n{LIST}## 2031-03-05\n\n{JOTTINGS}\n- [{THREE}]({C})")
    assert (len(document.entries), document.notices) == (3, [(10, "unread_list", "3")])


def test_sections_that_each_list_two_papers_are_no_stories():
    paper = "[Cache Paper Number {0}](https://arxiv.org/abs/3103.0056{0}) — It pages.\n\n"
    text = "".join(f"## {name}\n\n{paper.format(n)}{paper.format(n + 1)}" for n, name in ((0, ONE), (2, TWO)))
    assert titles(text) == [f"Cache Paper Number {n}" for n in range(4)]


def test_a_headline_with_its_votes_is_no_counted_list():
    assert len(titles(story(f"{ONE} (412 points)", A) + story(f"{TWO} (90 points)", B))) == 2


def test_papers_that_stand_under_a_papers_title_are_only_cited():
    baselines = "".join(f"- Paging the Cache to Disk {n} Times\n" for n in range(3))
    title = "TideKV: Evicting Whole Turns from the Cache"
    assert titles(f"## {title}\n\nCompared with:\n\n{baselines}\n## {TWO}\n\nText.") == [title, TWO]


def test_short_titles_under_discussion_are_entries():
    assert titles(f"## Discussion\n\n- [Pager RFC]({A})\n- [Ferry roadmap]({B})") == ["Pager RFC", "Ferry roadmap"]
