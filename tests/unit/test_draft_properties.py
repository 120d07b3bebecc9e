"""What holds for any document and any items: bytes stay, git takes the diff, twice is once, and text stays text."""

import html
import os
import re
import subprocess
from datetime import UTC, datetime
from pathlib import Path

import pyromark
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import MARKERS

from netnew.core.config import Config
from netnew.core.errors import NetnewError, UnreadableError
from netnew.draft.diff import path_for_git, unified_diff
from netnew.draft.editing import edit_document
from netnew.draft.items import Axis, Item
from netnew.draft.writing import replace_if_unchanged

AXES = [Axis(name, name) for name in ("Caches", "Engines", "Kernels")]
BODIES = [
    "",
    "Some prose.",
    "- Loom (arXiv:3101.00410)\n- Ferry 2.0: a runtime",
    "1. [**Loom.**](https://example.org/loom) *Ito.*\n\n2. [**Reed.**](https://example.org/reed)",
    "* **Loom**  \n  [[pdf](https://arxiv.org/pdf/3101.00410)]\n  ```\n  ## code\n  ```",
    "| Title | Link | Note |\n|---|---|---|\n| Loom | [paper](https://example.org/loom) | Pages it |",
    "<details>\n\n- [Loom](https://example.org/loom)\n\n</details>",
    "> - *Loom* [[Paper]](https://example.org/loom)\n>\n> - *Reed* [[Paper]](https://example.org/reed)",
    "### [Loom](https://example.org/loom)\n\nPages it.",
    "### Loom\n\n- Link: https://example.org/loom\n- Pages it.",
    "**Loom.** [link](https://example.org/loom)\n\n**Reed.** [link](https://example.org/reed)",
    "[1] arXiv:3101.00410 Loom\n[2] arXiv:3101.00420 Reed",
]
SAVED_AS = [
    *((encoding, "") for encoding in ("utf-8", "gb18030", "cp1252")),
    *((encoding, "\ufeff") for encoding in ("utf-8", "utf-16-le", "utf-16-be")),
]
PIECES = [
    "cache",
    "Tide",
    "缓存",
    "é",
    "🙂",
    "<b>",
    "</table>",
    "<!--",
    "](x)",
    "![",
    "&amp;",
    "1.",
    "---",
    "\n",
    "\n# ",
]
texts = st.lists(st.sampled_from([*PIECES, *" *_`[]|\\~#$>:-"]), max_size=8).map("".join)


@st.composite
def documents(draw):
    """As (text, encoding). Each says enough in its own script for its encoding to be beyond doubt."""
    encoding, bom = draw(st.sampled_from(SAVED_AS))
    parts = ["# Serving", "Café notes, à la carte." if encoding == "cp1252" else "这是推理服务的活文档。"]
    parts += [f"## {axis.name_en}\n\n{draw(st.sampled_from(BODIES))}" for axis in AXES[: draw(st.integers(0, 3))]]
    parts += draw(st.sampled_from([[], ["## Debates\n\n- D4 Does it hold?"], ["## Debates\n\n- **D4**: Or not?"]]))
    text = draw(st.sampled_from(["\n\n", "\n\n\n"])).join(parts).rstrip() + draw(st.sampled_from(["", "\n", "\n\n"]))
    return bom + text.replace("\n", draw(st.sampled_from(["\n", "\r\n", "\r"]))), encoding


@st.composite
def items(draw):
    found = []
    for n in range(draw(st.integers(1, 3))):
        key, url = draw(
            st.sampled_from(
                [
                    (f"arxiv:3103.0056{n}", f"https://arxiv.org/abs/3103.0056{n}"),
                    (f"url:example.org/{n}", f"https://example.org/{n}/a_(b)|缓 存"),
                    (f"name:item-{n}", None),
                    (f"name:item-{n}", "javascript:alert(1)"),
                ]
            )
        )
        title = f"Item{n} " + draw(texts) + draw(st.sampled_from(["x", "*"]))
        doubt = draw(st.sampled_from([None, None, "disputed"]))
        found.append(
            Item(key, title, draw(st.sampled_from(AXES)), url=url, key_points=(draw(texts) + "y",), doubt=doubt)
        )
    return found


def edit(data, due):
    return edit_document(data, due, datetime(2031, 3, 5, tzinfo=UTC), Config(Path()), MARKERS)


def rendered(text):
    return pyromark.html(re.sub("\r\n?", "\n", text), options=pyromark.Options.ENABLE_TABLES)


@settings(max_examples=120)
@given(documents(), items())
def test_every_line_stays_and_twice_is_once(document, due):
    text, encoding = document
    once = edit(text.encode(encoding), due)
    after = once.data.decode(encoding)
    end = re.search("\r\n|\r|\n", text)[0]
    remaining = iter(after.split(end))
    assert all(line in remaining for line in text.split(end))
    assert not re.search("[\r\n]", after.replace(end, ""))
    assert after.endswith(end) == text.endswith(end)
    assert sorted(each.item_key for each in (*once.edits, *once.left_out)) == sorted(item.key for item in due)
    assert {each.reason for each in once.left_out} <= {"no_register"}
    assert edit(once.data, due).data == once.data


@settings(max_examples=120)
@given(documents(), items())
def test_a_notes_text_stays_text_and_a_doubt_is_never_a_fact(document, due):
    text, encoding = document
    result = edit(text.encode(encoding), due)
    before, after = rendered(text), rendered(result.data.decode(encoding))
    shown = html.unescape(re.sub("<[^<>]*>", "", after))
    for each in result.edits:
        assert " ".join(each.title.split()) in shown
        assert " ".join((each.key_point or "").split()) in shown
        assert (each.section == "Debates") == next(bool(item.doubt) for item in due if item.key == each.item_key)
    assert all(after.count(tag) == before.count(tag) for tag in ("<img", "<b>", "<code", "<h1", "<hr", "<!--"))
    assert "<em>" in before or "<em>" not in after
    assert "javascript" not in after


@settings(max_examples=25)
@given(documents(), items(), st.sampled_from(["a.md", "知识 库/llm infra.md", 'odd"\tname.md']), st.booleans())
def test_git_applies_the_diff(tmp_path_factory, document, due, path, from_subfolder):
    repository = tmp_path_factory.mktemp("repository")
    subprocess.run(["git", "init", "-q"], cwd=repository, check=True)
    root = repository / "team kb"
    before = document[0].encode(document[1])
    (root / path).parent.mkdir(parents=True)
    (root / path).write_bytes(before)
    after = edit(before, due).data
    diff = unified_diff(path_for_git(root / path, root), before, after)
    subprocess.run(
        ["git", "apply", "--allow-empty"], input=diff, cwd=root if from_subfolder else repository, check=True
    )
    assert (root / path).read_bytes() == after


def test_git_creates_a_new_document_outside_any_repository(tmp_path):
    diff = unified_diff(path_for_git(tmp_path / "new docs/rag.md", tmp_path), None, b"# rag\n")
    subprocess.run(["git", "apply"], input=diff, cwd=tmp_path, check=True)
    assert (tmp_path / "new docs/rag.md").read_bytes() == b"# rag\n"


def test_a_file_with_broken_bytes_is_refused():
    with pytest.raises(UnreadableError):
        edit("\ufeff# Serving".encode("utf-16-le") + b"\x00\xd8a\x00", [Item("name:a", "A title", AXES[0])])


def test_a_link_stays_a_link_and_the_mode_is_kept(tmp_path):
    real, link = tmp_path / "real.md", tmp_path / "link.md"
    real.write_bytes(b"old")
    real.chmod(0o640)
    link.symlink_to(real)
    replace_if_unchanged(link, b"old", b"new")
    assert (link.is_symlink(), real.read_bytes(), real.stat().st_mode & 0o777) == (True, b"new", 0o640)
    assert path_for_git(link, tmp_path) == "real.md"


@pytest.mark.parametrize("drafted_from", [b"old", None])
def test_a_file_that_changed_meanwhile_is_left_alone(tmp_path, drafted_from):
    file = tmp_path / "a.md"
    file.write_bytes(b"edited by hand")
    with pytest.raises(NetnewError, match="changed"):
        replace_if_unchanged(file, drafted_from, b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"edited by hand"]


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError("No space left on device")

    file = tmp_path / "a.md"
    file.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="space"):
        replace_if_unchanged(file, b"old", b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]
