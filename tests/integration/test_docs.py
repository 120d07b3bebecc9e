"""The manual's commands and queries run, and it names every command, option and mart."""

import os
import re
import subprocess
import sys
from pathlib import Path

import click
import pytest
from support import ROOT

from netnew.cli import main

PAGES = {page.name: page for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]}


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", PAGES[page].read_text("utf-8"), re.DOTALL)


def commands(group):
    for command in group.commands.values():
        yield from commands(command) if isinstance(command, click.Group) else [command]


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "bash")])
def test_the_commands_run(kb, page):
    environment = {name: value for name, value in os.environ.items() if not name.startswith("NETNEW_")}
    environment["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    script = "".join(blocks(page, "bash"))
    done = subprocess.run(["bash", "-ec", script], cwd=kb.root, env=environment, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    assert done.stdout


def test_the_librarys_example_runs(example, monkeypatch, capsys):
    monkeypatch.chdir(example.root)
    exec("".join(blocks("library.md", "python")))
    assert "TideKV" in capsys.readouterr().out


@pytest.mark.parametrize("query", blocks("tables.md", "sql"))
def test_the_queries_find_rows(example, query):
    assert example.rows(query)


def test_every_command_option_and_mart_is_in_the_manual(example):
    listed = PAGES["commands.md"].read_text("utf-8")
    assert [command.name for command in commands(main) if f" {command.name}" not in listed] == []
    manual = "".join(page.read_text("utf-8") for page in PAGES.values())
    options = [p.opts[-1] for command in commands(main) for p in command.params if isinstance(p, click.Option)]
    assert [option for option in options if option not in manual] == []
    marts = example.rows("select table_name from information_schema.tables where table_schema = 'main'")
    assert [mart for (mart,) in marts if f"`{mart}`" not in PAGES["tables.md"].read_text("utf-8")] == []


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!url\))([^)#]+)", PAGES[page].read_text("utf-8"))
    assert [target for target in targets if not (PAGES[page].parent / target).exists()] == []
