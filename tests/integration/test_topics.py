"""Starter topics, learning, corrections, near misses, sections and the encoder."""

import logging
import sys

import duckdb
import pytest
from support import KB, note

from netnew.core.config import load_config
from netnew.core.progress import PROGRESS
from netnew.warehouse.loading.vectors import store_vectors

BAKING = """# baking

## Starters

- Feeding a rye sourdough starter
- Reviving a dormant sourdough starter with open crumb in mind
- Wild yeast and levain hydration

## Ovens

- Steam in a home oven for an open crumb
- Dutch oven against a baking stone
- Oven steam and crust
"""
INFRA = """# llm-infra

## Methods

### Evicting

- Heat-Based Eviction of KV Cache Tokens
- Attention Scores for KV Cache Eviction

### Merging

- Merging Similar KV Cache Entries
- Clustered Merging of the KV Cache
- Layerwise Merging for the KV Cache
"""
TITLES = {
    "starter": "Levain hydration for a stiff sourdough starter",
    "oven": "Crust and steam in a deck oven",
    "open": "An open letter on open crumb",
    "unrelated": "Interest rates rise again",
    "meaning": "Bakery stoves and roasting temperature",
    "chinese": "今天的天气很好",
    "evicting": "Alder: Heat Scores for KV Cache Eviction",
    "merging": "Birch: Merging the KV Cache Across Requests",
    "lone": "Cedar: FP8 Weights",
    "edge": "An LLM in a Gizmo, Locally",
    "poultry_1": "Quantized LLMs for Poultry Barns",
    "poultry_2": "Quantized LLMs Count Poultry",
    "poultry_3": "Poultry Feed Planning with Quantized LLMs",
    "quantized": "Quantized LLMs with Learned Rotations",
    "watch_1": "LLM Serving for Smartwatch Wearers",
    "watch_2": "Smartwatch Batteries under LLM Serving",
    "watch_3": "LLM Serving from a Smartwatch",
    "serving": "LLM Serving at Scale",
    "plain": "Smoother Outliers for Post-Training Quantization",
    "vision": "Post-Training Quantization of Vision Transformers",
    "reranker": "A Listwise Reranker for Recipes",
    "vectors": "Tuning pgvector at Home",
    "agent": "智能体记忆的遗忘曲线",
    "risk": "Prompt Injection in Calendars",
}
KEYS = {name: f"arxiv:3103.{20000 + number}" for number, name in enumerate(TITLES)}
NAMES = {key: name for name, key in KEYS.items()}
TERMS = "topic,axis,kind,term\nllm-infra,edge,hint,gizmo\n"
ENCODER = '[encoder]\nmodel = "Xenova/all-MiniLM-L6-v2"\n'
FILES = {
    "netnew.toml": 'topics = ["agent"]\n',
    "netnew-rules/terms.csv": TERMS,
    "organized/knowledge/rag.md": "# rag\n\n## Basics\n\n## Reranking tricks\n",
    "organized/knowledge/baking.md": BAKING,
    "organized/knowledge/llm-infra.md": INFRA,
    "inbox/ann/2031-03-05.md": note(*((title, KEYS[name]) for name, title in TITLES.items())),
}
CORRECTIONS = f"""identifier,topic,decision,set_axis
{KEYS["poultry_1"]},llm-infra,drop,
{KEYS["poultry_2"]},llm-infra,drop,
{KEYS["watch_1"]},llm-infra,,edge
{KEYS["watch_2"]},llm-infra,,edge
{KEYS["edge"]},llm-infra,keep,
"""


def placed(kb, topic, column="axis"):
    query = f"select item_key, {column} from placements where topic = '{topic}' and rank = 1 and fit = 'core'"
    return {NAMES[key]: value for key, value in kb.rows(query) if key in NAMES}


def near_misses(kb):
    return {NAMES[key]: reason for key, reason in kb.rows("select item_key, reason from near_misses")}


@pytest.fixture(scope="module")
def first(tmp_path_factory, started_dbt):
    kb = KB(tmp_path_factory.mktemp("topics"), FILES)
    kb.run("build")
    return kb


@pytest.fixture(scope="module")
def corrected(first, tmp_path_factory):
    kb = first.copy(tmp_path_factory.mktemp("corrected") / "kb")
    kb.write("netnew-rules/corrections.csv", CORRECTIONS)
    kb.write("netnew-rules/terms.csv", TERMS + "baking,,off,open|crumbs\n")
    return kb


def test_a_topic_is_learned_from_its_document(first):
    axes = placed(first, "baking")
    assert (axes["starter"], axes["oven"]) == ("Starters", "Ovens")
    assert not {"unrelated", "meaning", "evicting"} & axes.keys()
    assert placed(first, "baking", "rule")["starter"] == "learned"


def test_a_starter_topic_is_on_when_it_is_named_or_has_a_document(first):
    assert placed(first, "agent") == {"agent": "agent-memory"}
    assert placed(first, "rag") == {"reranker": "Reranking tricks", "vectors": "Basics"}
    assert placed(first, "risk") == {}


def test_init_offers_the_starter_topics_and_turns_on_those_asked_for(tmp_path):
    assert "agent, rag, multimodal, evaluation, risk" in KB(tmp_path / "plain").run("init")
    KB(tmp_path / "chosen").run("init", "--topic", "rag")
    assert list(load_config(tmp_path / "chosen").topics) == ["rag"]


def test_a_term_is_named_even_if_no_heading_takes_its_axis(first):
    assert "pgvector" in placed(first, "rag", "reason")["vectors"]


def test_a_term_of_the_trade_needs_no_mention_of_language_models(first):
    axes = placed(first, "llm-infra")
    assert (axes["plain"], axes.get("vision")) == ("quantization", None)


def test_explain_names_whole_words(first):
    assert "sourdough" in first.run("explain", KEYS["starter"]).split("Starters")[1]


def test_a_learned_word_can_be_read_and_switched_off(first, corrected):
    query = "select term from topic_terms where topic = 'baking' and origin = 'learned'"
    assert {("sourdough",), ("open",), ("crumb",)} <= set(first.rows(query))
    assert {("sourdough",), ("open",), ("crumb",)} & set(corrected.rows(query)) == {("sourdough",)}
    assert "open" in placed(first, "baking")
    assert "open" not in placed(corrected, "baking")


def test_a_drop_takes_similar_items_with_it_and_shows_them_as_near_misses(first, corrected):
    assert {"poultry_3", "quantized"} <= placed(first, "llm-infra").keys()
    assert {"poultry_1", "poultry_3", "quantized"} & placed(corrected, "llm-infra").keys() == {"quantized"}
    assert "poultry" in near_misses(corrected)["poultry_3"]
    assert "poultry_1" not in near_misses(corrected)


def test_a_new_axis_moves_similar_items_too(first, corrected):
    before, after = placed(first, "llm-infra"), placed(corrected, "llm-infra")
    assert (before["watch_3"], after["watch_3"], after["serving"]) == ("engines", "edge", "engines")


def test_keep_brings_in_a_near_miss(first, corrected):
    assert "gizmo" in near_misses(first)["edge"]
    assert "edge" not in near_misses(corrected)
    assert placed(corrected, "llm-infra")["edge"] == "edge"


def test_an_item_goes_to_the_section_of_its_like(first):
    sections = placed(first, "llm-infra", "section")
    assert (sections["evicting"], sections["merging"], sections["lone"]) == ("Evicting", "Merging", None)


def test_only_close_entries_are_neighbours(first):
    rows = first.rows("select item_key, title from neighbours where topic = 'llm-infra' and rank = 1")
    nearest = {NAMES[key]: title for key, title in rows}
    assert "Eviction" in nearest["evicting"]
    assert "lone" not in nearest


def test_the_encoder_finds_what_words_miss_and_leaves_chinese_to_words(first, tmp_path):
    kb = first.copy(tmp_path / "kb")
    kb.write("netnew.toml", ENCODER)
    noticed = """
        select item_key, reason from placements where topic = 'baking'
        union all select item_key, reason from near_misses where topic = 'baking'
    """
    assert KEYS["meaning"] not in dict(first.rows(noticed))
    assert "similar in meaning" in dict(kb.rows(noticed))[KEYS["meaning"]]
    assert {"starter", "unrelated", "chinese"} & placed(kb, "baking").keys() == {"starter"}
    unread = kb.rows("select title from raw.title_vectors where vector is null")
    assert set(unread) == {(TITLES["chinese"],), (TITLES["agent"],)}

    kb.write("inbox/bo/2031-03-06.md", note(("Proofing dough overnight", "arXiv:3103.29999")))
    after_one_note = kb.marts()
    kb.run("build", "--full-refresh")
    assert kb.marts() == after_one_note


@pytest.fixture
def two_titles():
    with duckdb.connect() as connection:
        connection.execute("""
            create schema raw;
            create table raw.entries as select 'Rye bread' as title, 'item' as shape;
            create table raw.headings as select 'Ovens' as title;
            create table raw.files (topic text);
        """)
        yield connection


def test_a_title_is_encoded_once_and_progress_is_reported(two_titles, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(PROGRESS, "handlers", [caplog.handler])
    monkeypatch.setattr(PROGRESS, "propagate", False)
    caplog.set_level(logging.DEBUG, PROGRESS.name)
    config = load_config(KB(tmp_path, {"netnew.toml": ENCODER}).root)
    store_vectors(two_titles, config)
    two_titles.execute("insert into raw.headings values ('Starters')")
    store_vectors(two_titles, config)
    steps = [record.message for record in caplog.records if record.name == PROGRESS.name]
    assert steps == ["Encoding titles: 2 of 2", "Encoding titles: 1 of 1"]


def test_with_no_encoder_named_its_libraries_are_not_even_imported(two_titles, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "netnew.warehouse.loading.encoder", None)
    store_vectors(two_titles, load_config(tmp_path))
    assert two_titles.sql("from raw.title_vectors").fetchall() == []


def test_a_missing_model_or_extra_is_an_error(first, tmp_path, monkeypatch):
    kb = first.copy(tmp_path / "kb")
    kb.write("netnew.toml", '[encoder]\nmodel = "./models/none"\n')
    assert "there is no folder" in kb.refusal("build")
    monkeypatch.setitem(sys.modules, "netnew.warehouse.loading.encoder", None)
    assert "netnew[encoder]" in kb.refusal("build")
