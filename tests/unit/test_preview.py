"""`preview` reads one file as a build would."""

import json

import pytest

from netnew.core.config import Config
from netnew.core.errors import NetnewError
from netnew.extract.preview import preview
from netnew.report.preview import render_preview

NOTE = "# Notes\n\nI skimmed https://ash.example/p/1 too.\n\n## TideKV: Turn Eviction\n\narXiv:3103.00560\n\nBin: yes\n"


def shown(root, path, text, form="json"):
    file = root / path
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, encoding="utf-8")
    output = render_preview(preview(file, Config(root.resolve())), form)
    return json.loads(output) if form == "json" else output


def test_it_gives_entries_with_their_rules_and_the_links_in_none(tmp_path):
    result = shown(tmp_path, "inbox/ann/2031-03-05.md", NOTE)
    assert [(e["line"], e["title"], e["identifier"], e["rule"]) for e in result["entries"]] == [
        (5, "TideKV: Turn Eviction", "arxiv:3103.00560", "heading_over_link")
    ]
    assert [(link["line"], link["url"]) for link in result["unread_links"]] == [(3, "https://ash.example/p/1")]


def test_its_text_says_what_the_note_is_and_why(tmp_path):
    text = shown(tmp_path, "inbox/ann/2031-03-05.md", NOTE, "text")
    assert text.startswith("inbox/ann/2031-03-05.md is a list. Its path dates it 2031-03-05.")
    assert "heading_over_link: a heading with its link below it" in text


@pytest.mark.parametrize(
    ("path", "kind"),
    [("organized/paper_cards/a.md", "card"), ("organized/knowledge/a.md", "living_doc"), ("../drafts/a.md", "note")],
)
def test_a_files_place_gives_its_kind(tmp_path, path, kind):
    assert shown(tmp_path / "kb", path, NOTE)["kind"] == kind


TITLES = "".join(f"- [Post number {n} on serving](https://ash.example/p/{n})\n" for n in range(8))
IN_PASSING = "".join(f"Over a long lunch we spoke of https://ash.example/p/{n}. " for n in range(5))


@pytest.mark.parametrize(
    ("text", "is_thin"),
    [
        ("Nothing but talk. " * 120, True),
        (IN_PASSING, True),
        (f"## [TideKV: Turn Eviction](https://arxiv.org/abs/3103.00560)\n\n{TITLES}", True),
        (f"## [TideKV: Turn Eviction](https://arxiv.org/abs/3103.00560)\n\nReferences:\n\n{TITLES}", False),
        (f"{'Nothing but talk. ' * 70}\n\n## [TideKV: Turn Eviction](https://arxiv.org/abs/3103.00560)", True),
        (f"{TITLES}\n\n## Credits\n\n{'Thanks to all. ' * 200}", False),
        (TITLES, False),
        ("Nothing today.", False),
    ],
)
def test_it_says_when_a_note_is_thin(tmp_path, text, is_thin):
    assert shown(tmp_path, "inbox/ann/2031-03-05.md", f"# Notes\n\n{text}")["is_thin"] == is_thin
    assert ("is thin" in shown(tmp_path, "inbox/ann/2031-03-05.md", f"# Notes\n\n{text}", "text")) == is_thin


@pytest.mark.parametrize(("n_headlines", "is_guesswork"), [(1, False), (2, True)])
def test_it_says_when_many_entries_are_guesses(tmp_path, n_headlines, is_guesswork):
    linked = "".join(f"- [Post number {n} on serving](https://d.example/{n})\n" for n in range(3))
    text = f"# Notes\n\n{linked}" + "".join(f"- Ferry ships backend number {n} today\n" for n in range(n_headlines))
    assert shown(tmp_path, "inbox/ann/2031-03-05.md", text)["is_guesswork"] == is_guesswork
    assert ("are guesses" in shown(tmp_path, "inbox/ann/2031-03-05.md", text, "text")) == is_guesswork


def test_an_entry_that_is_only_like_its_siblings_is_a_guess(tmp_path):
    unlinked = "".join(f"- **Ferry ships backend number {n}**\n" for n in range(2))
    assert shown(tmp_path, "inbox/ann/2031-03-05.md", f"# Notes\n\n{TITLES}{unlinked}")["is_guesswork"]


def test_it_uses_the_teams_markers(tmp_path):
    (tmp_path / "netnew-rules").mkdir()
    (tmp_path / "netnew-rules/markers.csv").write_text("marker,meaning\nbin,discard\n")
    assert shown(tmp_path, "inbox/ann/a.md", NOTE)["entries"][0]["flags"] == ["discard"]


@pytest.mark.parametrize(
    ("name", "cause"), [("gone.md", "No such file"), ("a.txt", "only .md"), ("bad.json", "not valid JSON")]
)
def test_it_names_the_cause_when_it_cannot_read(tmp_path, name, cause):
    (tmp_path / "bad.json").write_text("[{")
    with pytest.raises(NetnewError, match=cause):
        preview(tmp_path / name, Config(tmp_path))


@pytest.mark.parametrize(("address", "is_thin"), [("", True), ("https://arxiv.org/abs/3103.00560", False)])
def test_an_essay_full_of_links_is_thin_unless_it_says_what_it_is_about(tmp_path, address, is_thin):
    prose = " ".join(f"There was also [a thing](https://ash.example/posts/{n}) to read." for n in range(20))
    note = shown(tmp_path, "inbox/ann/spring.md", f"# What spring has taught me\n\n{address}\n\n{prose}\n\nThe end.")
    assert (note["form"], note["is_thin"]) == ("single", is_thin)


def test_it_says_which_list_was_left_out(tmp_path):
    text = "# Week 12\n\n- the kitchen is painted at last\n- a long walk by the harbour"
    problems = shown(tmp_path, "inbox/ann/2031-03-05.md", text)["problems"]
    assert problems == ["line 3: Bullets with no link were taken for jottings and left out (2)"]
