import json
from datetime import date

import duckdb
import pyromark
import pytest

from netnew.core.cells import to_csv
from netnew.report.document import Block, Code, Link, to_markdown, to_text
from netnew.report.findings import check_report
from netnew.report.tables import to_table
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
    assert [fact for fact in facts if fact not in text] == []
    assert "SlackQueue" not in text  # carried and unchanged, so only counted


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
