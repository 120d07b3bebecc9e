"""The copy that `watch` makes ahead of a build."""

from netnew.warehouse.building.spare import copy_or_take_spare, leaving_no_spare, make_spare


def places(tmp_path):
    db, work = tmp_path / "warehouse.duckdb", tmp_path / "work"
    db.write_text("first")
    work.mkdir()
    return db, work


def test_a_build_takes_the_spare_as_its_copy(tmp_path):
    db, work = places(tmp_path)
    make_spare(db, work)
    copy_or_take_spare(db, work / "copy")
    assert {file.name: file.read_text() for file in work.iterdir()} == {"copy": "first"}


def test_the_spare_of_an_earlier_warehouse_is_not_taken_and_then_replaced(tmp_path):
    db, work = places(tmp_path)
    make_spare(db, work)
    (tmp_path / "published").write_text("second")
    (tmp_path / "published").replace(db)
    copy_or_take_spare(db, work / "copy")
    make_spare(db, work)
    assert [file.read_text() for file in work.iterdir()] == ["second", "second"]


def test_nothing_is_left_without_a_warehouse_or_after_a_watch(tmp_path):
    db, work = places(tmp_path)
    make_spare(tmp_path / "absent.duckdb", work)
    with leaving_no_spare(work):
        make_spare(db, work)
        assert len(list(work.iterdir())) == 1
    assert list(work.iterdir()) == []
