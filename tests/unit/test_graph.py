"""The dbt project flows one way, and each model is described and tested."""

import re

import pytest
import yaml
from support import ROOT

MODELS = ROOT / "dbt_project" / "models"
FILES = {file.stem: file for file in MODELS.rglob("*.sql")}
LAYERS = {name: file.relative_to(MODELS).parts[0] for name, file in FILES.items()}
MAY_READ = {
    "staging": {"source", "seed", "staging"},
    "intermediate": {"seed", "staging", "intermediate"},
    "marts": {"seed", "staging", "intermediate", "marts"},
}
PROPERTIES = [yaml.safe_load(file.read_text("utf-8")) for file in MODELS.rglob("*.yml")]
DESCRIBED = {model["name"]: model for part in PROPERTIES for model in part.get("models", [])}
UNIT_TESTED = {test["model"] for part in PROPERTIES for test in part.get("unit_tests", [])}
MACROS = {
    name: body
    for file in (ROOT / "dbt_project" / "macros").glob("*.sql")
    for name, body in re.findall(r"{% macro (\w+)(.*?)endmacro", file.read_text("utf-8"), re.DOTALL)
    if name not in ("ref", "source")
}


def sql_of(name):
    return FILES[name].read_text("utf-8")


def is_table(name):
    return bool(re.search("materialized='(table|incremental)'", sql_of(name)))


def layers_read(sql, seen=()):
    """Through the macros that it calls, too."""
    layers = {LAYERS.get(name, "seed") for name in re.findall(r"\bref\(['\"](\w+)", sql)}
    layers |= {"source"} if re.search(r"\bsource\(['\"]", sql) else set()
    for macro in set(re.findall(r"\b(\w+)\(", sql)) & MACROS.keys() - set(seen):
        layers |= layers_read(MACROS[macro], (*seen, macro))
    return layers


def test_each_layer_reads_only_those_below_it():
    wrong = {name: layers_read(sql_of(name)) - MAY_READ[layer] for name, layer in LAYERS.items()}
    assert {name: layers for name, layers in wrong.items() if layers} == {}


def test_the_tables_that_a_new_note_skips_read_no_table_that_it_changes():
    project = yaml.safe_load((ROOT / "dbt_project" / "dbt_project.yml").read_text("utf-8"))
    folders = [models for name, models in project["models"]["netnew"]["intermediate"].items() if name[0] != "+"]
    skipped = {name for models in folders for name in models}

    def tables_read(name):
        read = re.findall(r"\bref\('(int_\w+)", sql_of(name))
        tables = {ref for ref in read if is_table(ref)}
        return tables.union(*(tables_read(step) for step in set(read) - tables))

    assert skipped
    assert set().union(*map(tables_read, skipped)) <= skipped


def test_the_manuals_graph_has_the_models_that_are_tables():
    [graph] = re.findall(r"```mermaid(.*?)```", (ROOT / "docs" / "architecture.md").read_text("utf-8"), re.DOTALL)
    drawn = set(re.findall(r"\w+", re.sub(r"flowchart TD|subgraph \w+|\bend\b", "", graph)))
    tables = {name for name, layer in LAYERS.items() if layer == "intermediate" and is_table(name)}
    assert {f"int_{name}" for name in drawn} == tables


def test_every_model_is_described():
    assert sorted(name for name in FILES if not DESCRIBED.get(name, {}).get("description")) == []


def test_every_model_has_a_test_of_its_key():
    def tests_its_key(model):
        tests = [test for owner in (model, *model.get("columns", [])) for test in owner.get("data_tests", [])]
        return "unique" in str(tests)

    relations = [name for name in FILES if LAYERS[name] != "staging" and "table_function" not in sql_of(name)]
    assert sorted(name for name in relations if not tests_its_key(DESCRIBED.get(name, {}))) == []


def test_every_intermediate_has_a_unit_test():
    assert sorted(name for name, layer in LAYERS.items() if layer == "intermediate" and name not in UNIT_TESTED) == []


def test_every_mart_has_an_enforced_contract():
    marts = [name for name, layer in LAYERS.items() if layer == "marts" and "table_function" not in sql_of(name)]
    assert (
        sorted(name for name in marts if not DESCRIBED[name].get("config", {}).get("contract", {}).get("enforced"))
        == []
    )


@pytest.mark.parametrize("file", sorted((ROOT / "warehouse" / "queries").glob("*.py")), ids=lambda file: file.name)
def test_queries_read_marts_only(file):
    assert (
        re.findall(r"\b(?:raw|staging|intermediate|rules|history)\.(?!\w+ import)[a-z]\w+", file.read_text("utf-8"))
        == []
    )
