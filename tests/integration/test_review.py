import csv
import io

import pytest
from support import note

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


def test_the_export_overwrites_no_decisions(example, tmp_path):
    (tmp_path / "out.csv").write_text(f"item_key,decision\n{WARP},drop\n")
    example.run("export", "-o", tmp_path / "out.csv")
    assert "drop" in (tmp_path / "out.1.csv").read_text()


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        (f"{WARP},maybe,,,", "row 3, column decision"),
        (f"{WARP},,kernals,,", "row 3, column set_axis"),
        (f"{WARP},,,3103.0056,", "drops an id's last zeros"),
        (f"{WARP},,,arxiv:3103.00560,", "different papers"),
        (f"{WARP},,,,all", "nothing was merged"),
        ("arxiv:3103.99999,drop,,,", "row 3, column item_key"),
        (f"{DEAL},keep,,,", "contradicts 'drop'"),
    ],
)
def test_a_bad_cell_is_named_and_nothing_is_applied(kb, row, fault):
    file = sheet(kb, "item_key,decision,set_axis,same_as,split", f"{DEAL},drop,,,", row)
    assert fault in kb.refusal("review", "import", file)
    assert not (kb.root / "netnew-rules").exists()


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
