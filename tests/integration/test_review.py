import csv
import io
import logging
import threading

import pytest
from support import note

from netnew.api import KnowledgeBase
from netnew.review.corrections import read_corrections, write_corrections

DEAL = "url:news.example.com/2031/03/05/korvane-lumetra"
WARP = "arxiv:3103.00580"


def sheet(kb, *lines):
    file = kb.root.parent / "sheet.csv"
    file.write_bytes("\r\n".join(lines).encode("gb18030"))
    return file


def test_the_export_has_what_a_reviewer_needs(example, tmp_path):
    example.run("export", "-o", tmp_path / "out.csv")
    data = (tmp_path / "out.csv").read_bytes()
    row = next(row for row in csv.DictReader(io.StringIO(data.decode("utf-8-sig"))) if row["item_key"] == DEAL)
    assert data.startswith(b"\xef\xbb\xbf")
    assert (row["authors"], row["decision"]) == ("mei | omar", "")
    assert "low-power decode chip" in row["key_points"]
    assert "(same_event)" in row["merged"]


@pytest.mark.parametrize(
    "work",
    [
        f"item_key,decision\n{WARP},drop\n",
        f'item_key,comment\n{WARP},"unclosed\n',
        f"item_key,mine\n{WARP},x\n",
        "PK\x03\x04",
    ],
)
def test_the_export_overwrites_nobodys_work(example, tmp_path, work):
    (tmp_path / "out.csv").write_text(work)
    example.run("export", "-o", tmp_path / "out.csv")
    example.run("export", "-o", tmp_path / "out.csv")
    assert [file.read_text() for file in tmp_path.glob("out.*.csv")] == [work]


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        (f"{WARP},maybe,,,", "row 3, column decision"),
        (f"{WARP},,kernals,,", "row 3, column set_axis"),
        (f"{WARP},,,3103.0056,", "drops an id's last zeros"),
        (f"{WARP},,,arxiv:3103.00560,", "different papers"),
        (f"{WARP},,,,all", "nothing was merged"),
        (f"{WARP},,,,inbox/omar/2031-03-05-reading.md:999", "neither an entry"),
        ("arxiv:3103.99999,drop,,,", "row 3, column item_key"),
        (f"{DEAL},keep,,,", "contradicts 'drop'"),
    ],
)
def test_a_bad_cell_is_named_and_nothing_is_applied(kb, row, fault):
    file = sheet(kb, "item_key,decision,set_axis,same_as,split", f"{DEAL},drop,,,", row)
    assert fault in kb.refusal("review", "import", file)
    assert not (kb.root / "netnew-rules").exists()


def test_every_bad_cell_of_a_row_is_named(kb):
    file = sheet(kb, "item_key,decision,set_axis,same_as,split", f"{WARP},maybe,kernals,nothing,all")
    assert kb.refusal("review", "import", file).count("row 2, column ") == 4


def test_decisions_hold_through_a_change_of_key_and_can_be_undone(kb):
    before = kb.brief()
    rumour = next(key for key in before if key.startswith("name:pebblecore"))
    file = sheet(
        kb, "三月评审", "", "Comment;Set Axis;Item_Key;Split;Decision",
        f"=改轴;量化;{rumour};;", ";;;;", f";;{DEAL};all;", f";;{WARP};;丢弃",
    )  # fmt: skip
    assert "would be applied: 3" in kb.run("review", "import", file, "--dry-run")
    assert "applied: 3" in kb.run("review", "import", file)
    kb.write("inbox/omar/2031-03-05-late.md", note((before[rumour]["title"], "arXiv:3103.00900")))

    after = kb.brief()
    assert after["arxiv:3103.00900"]["axis"] == "quantization"
    assert after[DEAL]["n_sources"] == 1
    assert WARP not in after
    assert "comment: =改轴" in kb.run("explain", "Pebblecore")
    assert "applied: 0" in kb.run("review", "import", file)

    kb.run("review", "undo", "WarpFuse")
    kb.run("review", "import", sheet(kb, "item_key,decision", f"{DEAL},undo"), "--no-build")
    restored = kb.brief()
    assert (restored[DEAL]["n_sources"], restored[WARP]["axis"]) == (2, "kernels")


def exported(kb, *options):
    file = kb.root.parent / "out.csv"
    kb.run("export", "-o", file, *options)
    return {row["item_key"]: row for row in csv.DictReader(io.StringIO(file.read_text("utf-8-sig")))}


def test_every_row_of_an_export_can_be_kept_near_misses_too(kb):
    odd = ["a%E2%80%8B", "b%20", "c%7Cd", "e%FF", "显存%E3%80%80", "f?g=%0A"]
    lines = [f"- [Speculative decoding for LLM serving, take {n}](https://s{n}.example/{o})" for n, o in enumerate(odd)]
    kb.write("inbox/cy/2031-03-05.md", "\n".join([*lines, "- [An LLM in a Gizmo, Locally](https://p.example/1)"]))
    kb.write("netnew-rules/terms.csv", "topic,axis,kind,term\nllm-infra,edge,hint,gizmo\n")
    rows = exported(kb, "--near-misses")
    near = [key for key, row in rows.items() if row["status"] == "near_miss"]
    assert sum(".example/" in key and key not in near for key in rows) == len(odd)
    assert near
    assert set(exported(kb)) == set(rows) - set(near)
    assert all(rows[key]["placed_by"] and rows[key]["notes"] and rows[key]["axis_choices"] for key in near)

    file = kb.root.parent / "sheet.csv"
    file.write_text("item_key,decision\n" + "".join(f'"{key}",keep\n' for key in rows), encoding="utf-8")
    kb.run("review", "import", file)
    assert set(rows) <= set(kb.brief())


def test_verified_pin_a_comment_and_the_split_of_one_entry(kb):
    kb.write("inbox/cy/2031-03-05 late.md", note(("Sorting LLM serving requests by length", f"arXiv:{WARP[6:]}")))
    rumour = next(key for key in kb.brief() if key.startswith("name:pebblecore"))
    file = sheet(
        kb,
        "item_key,decision,split,comment",
        f"{rumour},已核实,,saw the filing",
        f"{WARP},,inbox/cy/2031-03-05 late.md:3,",
    )
    kb.run("review", "import", file)
    kb.run("review", "import", sheet(kb, "item_key,decision", f"{rumour},pin"), "--no-build")
    after = kb.brief()
    assert (after[rumour]["credibility"], after[rumour]["is_pinned"]) == ("medium", True)
    assert after[rumour]["comments"] == ["saw the filing"]
    [(split_off,)] = kb.rows("select item_key from mentions where author = 'cy' and role = 'subject'")
    assert split_off != WARP
    assert WARP in after

    again = sheet(kb, "item_key,decision,split", f"{rumour},verified,", f"{WARP},,inbox/cy/2031-03-05 late.md:3")
    assert "applied: 0" in kb.run("review", "import", again)


def test_an_import_writes_through_a_link(kb, tmp_path):
    shared = tmp_path / "shared.csv"
    shared.write_text("identifier,comment\n")
    link = kb.root / "netnew-rules" / "corrections.csv"
    link.parent.mkdir()
    link.symlink_to(shared)
    kb.run("review", "import", sheet(kb, "item_key,decision", f"{WARP},drop"), "--no-build")
    assert link.is_symlink()
    assert WARP in shared.read_text()


def test_an_import_waits_for_one_that_uses_another_warehouse(kb, tmp_path, caplog, monkeypatch):
    other = kb.root / ".netnew" / "elsewhere" / "w.duckdb"
    KnowledgeBase(kb.root, other).build()
    first = KnowledgeBase(kb.root)
    second = threading.Thread(target=KnowledgeBase(kb.root, other).review_import, args=[tmp_path / "second.csv"])
    (tmp_path / "second.csv").write_text(f"item_key,decision\n{DEAL},drop\n")

    def write_once_the_second_has_tried(file, corrections):
        if threading.current_thread() is not second:
            second.start()
            while second.is_alive() and "waiting for another import" not in caplog.text:
                second.join(0.05)
        write_corrections(file, corrections)

    monkeypatch.setattr("netnew.review.decisions.write_corrections", write_once_the_second_has_tried)
    caplog.set_level(logging.INFO, "netnew")
    first.review_import(sheet(kb, "item_key,decision", f"{WARP},drop"))
    second.join()
    assert {row["identifier"] for row in read_corrections(kb.root / "netnew-rules/corrections.csv")} == {DEAL, WARP}
