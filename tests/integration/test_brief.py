import csv
import json
import re
from datetime import date

import duckdb
import pyromark
import pytest
from crowded_week import AWKWARD_DAY, WEEK
from support import ROOT

from netnew.core.cells import to_csv
from netnew.core.tex import without_tex
from netnew.report.document import Block, Code, Link, to_markdown, to_text
from netnew.report.findings import check_report
from netnew.report.tables import to_table
from netnew.report.wording import LANGUAGES, PHRASES
from netnew.results.evidence import Finding

TIDE = "arxiv:3103.00560"


def test_the_example_shows_what_it_says(example):
    items = {item["title"][:7]: item for item in example.brief().values()}
    assert {name: (item["status"], item["n_sources"], item["credibility"]) for name, item in items.items()} == {
        "TideKV:": ("net_new", 2, "high"),
        "Korvane": ("net_new", 2, "very_high"),
        "DraftWe": ("net_new", 1, "medium"),
        "WarpFus": ("net_new", 1, "medium"),
        "Ferry 2": ("net_new", 1, "medium"),
        "Pebblec": ("net_new", 1, "unverified"),
        "SlackQu": ("carried", 1, "medium"),
        "GrainQ-": ("carried", 1, "medium"),
        "PageLoo": ("anchored", 1, "medium"),
    }
    assert list(example.brief("--date", "2031-03-04")) == ["arxiv:3103.00340"]


def test_json_items_are_the_rows_of_the_view(example):
    view = example.run("sql", "from daily_increment where day = '2031-03-05' order by rank", "--format", "json")
    rows = json.loads(view)
    assert [{column: item[column] for column in rows[0]} for item in example.brief().values()] == rows


def test_counts_are_as_of_the_windows_end(example):
    assert example.brief("--until", "2031-03-05 14:20")[TIDE]["n_sources"] == 2  # omar's list has a date alone
    assert "arxiv:3103.00570" not in example.brief("--until", "2031-03-05 14:20")
    assert "arxiv:3103.00570" in example.brief("--until", "2031-03-05 14:21")
    assert example.brief("--since", "baseline")["arxiv:3103.00120"]["status"] == "net_new"


@pytest.mark.parametrize(("language", "advice"), [("en", "A new version (v1.5)"), ("zh", "建议升版 (v1.5)")])
def test_the_brief_has_every_section(example, language, advice):
    text = example.run("brief", "--format", "markdown", "--lang", language)
    facts = [advice, "D13, O32", "3103.00570 (#3)", "Sieve: Attention", "not like for like", "`work-queue.md:7`"]
    facts.append("PageLoom: Tiered")  # held already, so named without a number
    assert [fact for fact in facts if fact not in text] == []
    assert "SlackQueue" not in text  # carried and unchanged, so only counted


def test_json_keeps_the_fields_of_the_first_release(example):
    brief = json.loads(example.run("brief", "--format", "json"))
    item_fields = "day topic item_key title status fit axis n_sources n_publishers credibility rank kind url evidence"
    finding_fields = "finding_key rule severity item_key path line message first_seen_on due_on age_days next_step"
    assert brief.keys() >= {"topic", "since", "until", "items", "findings"}
    assert brief["items"][0].keys() >= {*item_fields.split(), "first_seen_at", "is_changed", "is_featured", "priority"}
    assert brief["findings"][0].keys() >= {*finding_fields.split(), "title", "message_zh", "next_step_zh", "is_news"}


def test_the_windows_own_findings_leave_out_older_ones(month):
    def findings(*options):
        return json.loads(month.run("brief", "--format", "json", *options))["findings"]

    every, own = findings(), findings("--findings", "window")
    assert own == [finding for finding in every if finding in own]
    assert 0 < len(own) < len(every)


def test_quotes_are_in_the_readers_language_and_add_to_each_other(month):
    points = (month.brief("--lang", language)[TIDE]["key_points"] for language in LANGUAGES)
    english, chinese = ([point["quote"] for point in each] for each in points)
    assert [quote.split()[0] for quote in english[:2]] == ["Evicts", "Holds"]
    assert chinese
    assert not any(quote.isascii() for quote in chinese)


def test_why_gives_what_sets_an_item_apart(month):
    items = month.brief()
    assert items[TIDE]["ranked_by"][0] == "relevance"  # as it is for nearly all of them
    assert items[TIDE]["why"].startswith("several independent sources")


@pytest.mark.parametrize("form", ["text", "markdown", "html"])
def test_every_format_tells_of_the_awkward_day(month, form):
    text = month.run("brief", *AWKWARD_DAY, "--format", form)
    facts = [
        "C²Fold: KV Cache Compression by 4×",
        "A reviewer says: “Ask Omar to try it”",
        "3 net new",
        "1 adjacent",
        "A Survey of Smartphone Habits",
        "2031-01-19-musings.md",
        "little or nothing was read in 1",
    ]
    assert [fact for fact in facts if fact not in text] == []


def test_a_week_lists_each_axis_with_its_count_and_days(month):
    text = month.run("brief", "--since", "2031-02-27")
    assert re.search(r"Backlog from earlier days: 1\d\d, \d of them with high priority", text)
    assert "[KV cache · 6 net new]" in text
    assert "Three-Bit Weights for LLM Inference · Tue 03-04" in text
    assert "KV cache · 0 → 0 → 2 → 3 → 6 · +3" in text


def test_all_topics_has_each_item_once(month):
    infra, rag = (month.brief(*WEEK, "--topic", topic).keys() for topic in ("llm-infra", "rag"))
    items = json.loads(month.run("brief", *WEEK, "--all-topics", "--format", "json"))["items"]
    assert sorted(item["item_key"] for item in items) == sorted(infra | rag)
    assert {item["item_key"] for item in items if item["also_in"]} == infra & rag != set()


def test_authors_are_credited_with_the_cards_that_they_filed(month):
    assert month.rows("select n_firsts, n_only from authors where author = 'ines' and topic = 'llm-infra'") == [(1, 1)]


def test_explain_speaks_chinese(month):
    text = month.run("explain", TIDE, "--lang", "zh")
    assert f"{TIDE} · 论文" in text
    assert "队列仍在等待" in text


def test_every_finding_rule_has_a_name_in_the_brief():
    rules = csv.DictReader((ROOT / "seeds" / "finding_rules.csv").read_text("utf-8").splitlines())
    assert [row["rule"] for row in rules if row["rule"] not in PHRASES] == []


@pytest.mark.parametrize(
    ("tex", "plain"),
    [
        (r"C$^2$KV is \textbf{3$\times$} faster", "C²KV is 3× faster"),
        (r"$\alpha$-pruning in $O(n \log n)$", "α-pruning in O(n log n)"),
        ("the ``memory wall''", "the “memory wall”"),
        ("from $5 to $6 a day", "from $5 to $6 a day"),
    ],
)
def test_tex_reads_as_text(tex, plain):
    assert without_tex(tex) == plain


def test_a_quiet_day_takes_a_few_lines(example):
    assert len(example.run("brief", "--date", "2031-02-01").splitlines()) == 3


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--topic", "llm"], "the topics are: llm-infra"),
        (["--date", "2031-02-30"], "2031-02-30"),
        (["--until", "2031-03-05 25:00"], "25:00"),
        (["--since", "2031-03-05", "--until", "2031-03-01"], "empty"),
        (["--since", "last", "--date", "2031-03-05"], "takes no --date"),
    ],
)
def test_a_bad_window_is_named(example, arguments, cause):
    assert cause in example.refusal("brief", *arguments)


def test_any_client_in_any_zone_gets_the_same_days(example):
    with duckdb.connect() as connection:
        connection.execute(f"attach '{example.db}' as other (read_only); set timezone = 'Pacific/Honolulu'")
        days = connection.execute(
            "select day::text, count(*) from other.daily_increment group by 1 order by 1"
        ).fetchall()
    assert days == [("2031-03-03", 1), ("2031-03-04", 1), ("2031-03-05", 9)]


def test_users_text_stays_text():
    hostile = "<b>x</b> [a](javascript:b) **c** `d`\n# e \x1b[2J"
    blocks = [Block("item", [Link(hostile, "javascript:alert(1)"), hostile, Code(hostile)])]
    html = pyromark.html(to_markdown(blocks))
    assert [tag for tag in ("<b>", "<a ", "<strong>", "<h1>") if tag in html] == []
    assert "\x1b" not in to_text(blocks)
    assert to_csv(["a", "b"], [["=1+1", -3]]) == "a,b\n'=1+1,-3\n"


def test_chinese_lines_up_in_a_table():
    assert to_table(["title", "n"], [["缓存压缩", 1], ["cache", 20]]).splitlines()[2:] == [
        "缓存压缩   1",
        "cache     20",
    ]


def test_hundreds_of_findings_are_summed_up():
    finding = Finding("x", "duplicate_card", "warning", None, "x.md", 1, "x", date.min, date.min, 0, "x")
    text = to_text(check_report([finding] * 300, list_all=False))
    assert "and 290 more" in text
    assert len(text.splitlines()) < 30
