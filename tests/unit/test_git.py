"""Living documents' versions as git and the files give them, with no models built."""

import subprocess

import duckdb
import pytest
from support import KB

from netnew.core.config import load_config
from netnew.core.scan import scan
from netnew.warehouse.loading import git, history

OLD, NEW = "organized/knowledge/serving.md", "organized/knowledge/知识 库/serving.md"
FIRST = "".join(f"- Paper number {n}\n" for n in range(20))
SECOND, THIRD = FIRST + "- Tide\n", FIRST + "- Tide\n- Weave\n"


@pytest.fixture
def team(tmp_path):
    """Two commits of one document, in a subfolder of the repository."""
    repository, team = KB(tmp_path / "repository"), KB(tmp_path / "repository/team", {OLD: FIRST})
    repository.commit("2020-03-01T10:00:00Z")
    team.write(OLD, SECOND)
    repository.commit("2020-03-02T10:00:00Z")
    team.commit = repository.commit
    return team


def versions(root, connection=None):
    connection, config = connection or duckdb.connect(), load_config(root)
    history.open_history(connection)
    history.record_living_versions(connection, scan(config), config, read_git=True)
    rows = connection.execute(
        "select path, decode(content) from history.living_versions left join history.living_contents using (digest)"
        " order by observed_at, position"
    ).fetchall()
    return list(dict.fromkeys(rows))


def rename(team, content):
    (team.root / OLD).unlink()
    team.write(NEW, content)


def test_a_committed_rename_keeps_the_history_with_no_warehouse_yet(team):
    rename(team, THIRD)
    team.commit("2020-03-03T10:00:00Z")
    assert versions(team.root) == [(NEW, FIRST), (NEW, SECOND), (NEW, THIRD)]


@pytest.mark.parametrize(("content", "is_committed"), [(SECOND, False), (THIRD, True)])
def test_a_warehouse_follows_a_rename(team, content, is_committed):
    connection = duckdb.connect()
    versions(team.root, connection)
    rename(team, content)
    if is_committed:
        versions(team.root, connection)
        team.commit("2020-03-03T10:00:00Z")
    assert versions(team.root, connection) == [(NEW, text) for text in dict.fromkeys([FIRST, SECOND, content])]


def test_a_copy_has_no_past(team):
    team.write(NEW, SECOND)
    team.commit("2020-03-03T10:00:00Z")
    assert [text for path, text in versions(team.root) if path == NEW] == [SECOND]


def test_another_repositorys_environment_is_ignored(team, tmp_path, monkeypatch):
    other = KB(tmp_path / "other", {"a.md": "a"})
    other.commit("2020-03-01T10:00:00Z")
    monkeypatch.setenv("GIT_DIR", str(other.root / ".git"))
    monkeypatch.setenv("GIT_WORK_TREE", str(other.root))
    monkeypatch.setenv("GIT_GLOB_PATHSPECS", "1")
    assert versions(team.root) == [(OLD, FIRST), (OLD, SECOND)]
    assert list(git.added_times(team.root)) == [OLD]


def test_a_blobless_clone_fetches_nothing_and_says_what_it_lacks(team, tmp_path, caplog):
    origin, clone = team.root.parent, tmp_path / "clone"
    subprocess.run(["git", "config", "uploadpack.allowFilter", "true"], cwd=origin, check=True)
    subprocess.run(["git", "clone", "-q", "--filter=blob:none", origin.as_uri(), clone], check=True)
    packs = sorted((clone / ".git/objects/pack").iterdir())
    assert versions(clone / "team") == [(OLD, SECOND)]
    assert "lacks 1 older version" in caplog.text
    assert sorted((clone / ".git/objects/pack").iterdir()) == packs
