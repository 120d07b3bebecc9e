"""sql, explain and lineage."""

import pytest
import yaml
from support import MARTS, ROOT, note

from netnew.core.workspace import Workspace
from netnew.warehouse.access import ask
from netnew.warehouse.building.lineage import Lineage


@pytest.mark.parametrize(
    "query",
    [
        "delete from items",
        "select 1; select 2",
        "create temp table t as select 1",
        "select 1 into t",
        "copy items to 'x.csv'",
        "attach ':memory:' as other",
        "install httpfs",
        "explain analyze delete from items",
        "from read_text('pyproject.toml')",
    ],
)
def test_sql_only_reads_the_warehouse(example, query):
    assert "read-only" in example.refusal("sql", query)


@pytest.mark.parametrize("query", ["from items;", "describe items", "show tables", "(select 1) union select 2 -- both"])
def test_sql_takes_every_kind_of_read(example, query):
    assert example.rows(query)


@pytest.mark.parametrize("key", ["arxiv:3103.00120", "3103.00120v2", "https://hf.co/papers/3103.00120", "slackq"])
def test_explain_takes_anything_that_names_an_item(example, key):
    assert "it copies an earlier entry (inbox/mei/2031-03-03-0930-晨读.md:3)" in example.run("explain", key)


def test_explain_gives_the_reason_for_a_merge_and_a_tier(example):
    assert "(same event, by the words: 1.2b, acquires, chip, inference, korvane," in example.run("explain", "Korvane")
    assert "capped by a dispute" in example.run("explain", "DraftWeave")


def test_explain_lists_the_choices_when_a_title_is_ambiguous(example):
    assert "arxiv:3103.00340" in example.refusal("explain", "GrainQ")


def test_a_title_is_found_as_the_brief_prints_it(kb):
    kb.write("inbox/ann/2031-03-05.md", note([r"$\alpha$-Cache: 2$\times$ Smaller KV Caches", "arXiv:3103.00990"]))
    printed = "α-Cache: 2× Smaller KV Caches"
    for command in (["brief"], ["explain", printed[:12]], ["seen", "3103.00990"], ["search", "smaller", "caches"]):
        assert printed in kb.run(*command)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["explain", " "], "no item is named"),
        (["explain", "caf\udce9"], "no item has"),
        (["draft", "--item", ""], "no item is named"),
        (["brief", "--topic", "risk"], "add it to `topics` in netnew.toml"),
        (["export", "-o", "{kb}/nowhere/review.csv"], "review.csv: No such file or directory"),
        (["export", "-o", "{kb}/work-queue.md"], "the knowledge base's own files"),
        (["init", "{kb}/netnew.toml"], "is a file"),
    ],
)
def test_a_slip_gets_a_plain_error(example, arguments, message):
    assert message in example.refusal(*(argument.format(kb=example.root) for argument in arguments))


def test_lineage_reaches_the_raw_tables_and_seeds(kb):
    tree = kb.run("lineage", "daily_increment.credibility")
    assert "raw.links.identifier" in tree
    assert "rules.credibility_tiers.credibility" in tree
    assert "n_sources" in kb.refusal("lineage", "items.n_sorces")

    def without_origin(warehouse):
        lineage = Lineage(warehouse)
        columns = [f"{mart}.{column}" for mart in MARTS.split() for column in lineage.columns_of(mart)]
        return [column for column in columns if not lineage.trace(column).parents]

    assert ask(Workspace.locate(kb.root, None), without_origin) == ["mentions.role"]  # a constant


def test_every_marts_column_is_described(example):
    models = [
        model
        for file in (ROOT / "dbt_project/models/marts").glob("*.yml")
        for model in yaml.safe_load(file.read_text("utf-8")).get("models", [])
    ]
    described = {
        (m["name"], column["name"]) for m in models for column in m.get("columns", []) if column["description"]
    }
    built = example.rows(
        "select table_name, column_name from duckdb_columns() where schema_name = 'main' and not internal"
    )
    assert {column for column in described if column[0] in dict(built)} == set(built)  # the rest are of functions


def test_sql_cannot_read_the_folder_that_duckdb_spills_to(example, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".tmp").mkdir()
    (tmp_path / ".tmp" / "mine.txt").write_text("private")
    assert "read-only" in example.refusal("sql", "from read_text('.tmp/mine.txt')")


def test_sql_has_a_memory_limit(example, monkeypatch):
    monkeypatch.setenv("NETNEW_MEMORY_LIMIT", "30MB")
    assert "NETNEW_MEMORY_LIMIT" in example.refusal("sql", "select len(list(range)) from range(20000000)")
