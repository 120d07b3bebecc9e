"""Candidate lists, feeds and APIs' answers."""

import json

import pytest
from support import read, subjects

TIDE = {"title": "TideKV", "url": "https://arxiv.org/abs/3103.00560"}
POST = {"title": "Cold starts", "url": "https://example.org/cold"}
BOTH = [("TideKV", "arxiv:3103.00560"), ("Cold starts", "url:example.org/cold")]


def candidates(value, **options):
    return read(json.dumps(value, **options), "inbox/ann/2031-03-05.json", "candidates")


@pytest.mark.parametrize(
    "value",
    [
        [TIDE, POST],
        {"url": "https://api.example.org/q", "data": {"hits": [TIDE, POST]}},
        {"title": "Picks", "papers": {"x": TIDE, "y": POST}},
        {
            "title": "Feed",
            "link": "https://example.org",
            "sections": [{"name": "A", "items": [TIDE]}, {"items": [POST]}],
        },
        {"rss": {"channel": {"title": "Feed", "link": "https://example.org", "item": [TIDE, POST]}}},
        {"data": {"children": [{"kind": "t3", "data": TIDE}, {"kind": "t3", "data": POST}]}},
        [
            {"title": "TideKV", "paper": {"id": "3103.00560"}},
            POST | {"authors": [{"name": "Mei", "url": "https://mei.example"}]},
        ],
        [{"title": "TideKV", "links": [{"title": "pdf", "href": TIDE["url"]}]}, POST | {"references": [TIDE]}],
        [
            {"title": {"value": "TideKV"}, "arxivId": "3103.00560"},
            POST | {"repository": {"name": "b", "url": "https://b.example"}},
        ],
        {
            "3103.00560": {"title": "<b>TideKV</b>"},
            "other": {
                "name": "x",
                "title": "Cold starts",
                "id": "https://example.org/?p=1",
                "html_url": POST["url"],
                "image_url": "https://example.org/a.png",
            },
        },
    ],
)
def test_the_candidates_are_found_and_not_their_wrappers_or_parts(value):
    assert subjects(candidates(value)) == BOTH


def test_an_entry_has_its_line_whatever_its_strings_hold():
    document = candidates({"note": 'a } and a "{', "items": [TIDE | {"tags": {"a": "}"}}, POST]}, indent=1)
    assert [(entry.line, entry.rule) for entry in document.entries] == [(4, "json_object"), (11, "json_object")]


@pytest.mark.parametrize(
    ("fields", "signals"),
    [
        ({"score": 8.5, "upvotes": 12}, {"score": 0.85, "votes": 12}),
        ({"relevance_score": 0.9}, {"score": 0.9}),
        ({"score": 7, "num_comments": 3}, {"votes": 7, "comments": 3}),
        ({"score": "high", "stars": None}, {}),
    ],
)
def test_scores_and_votes_are_signals(fields, signals):
    assert dict(candidates([TIDE | fields]).entries[0].signals) == signals


def test_a_list_may_come_in_a_code_fence():
    [entry] = read('```json\n[{"title": "TideKV", "score": 7.5E+00}]\n```\n', kind="candidates").entries
    assert (entry.line, entry.title, dict(entry.signals)) == (2, "TideKV", {"score": 0.75})
