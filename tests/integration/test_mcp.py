"""The MCP server, through the SDK's own client."""

import asyncio
import json
import os
import sys

import pytest
from mcp import Client, StdioServerParameters
from support import note

from netnew.api import KnowledgeBase
from netnew.mcp_server.bounds import MOST_CHARACTERS
from netnew.mcp_server.server import make_server

TIDE = "arxiv:3103.00560"


def call(kb, tool, **arguments):
    async def session():
        async with Client(make_server(KnowledgeBase(kb.root))) as client:
            return await client.call_tool(tool, arguments)

    return asyncio.run(session())


def result(kb, tool, **arguments):
    reply = call(kb, tool, **arguments)
    assert not reply.is_error, reply.content
    assert reply.structured_content["cut"] is None
    return reply.structured_content["result"]


def test_the_command_serves_typed_tools_and_builds_once_for_calls_that_come_together(kb):
    kb.write("inbox/ann/2031-03-05.md", note(["Walnut: KV Cache Paging", "https://arxiv.org/abs/3103.00999"]))
    command = StdioServerParameters(
        command=sys.executable,
        args=["-c", "from netnew.cli import main; main()", "mcp", "--kb", str(kb.root)],
        env={"PYTHONPATH": os.pathsep.join(sys.path)},
    )

    async def session():
        async with Client(command) as client:
            calls = [client.call_tool("seen", {"keys": [key]}) for key in ("3103.00999", "walnut")]
            return (await client.list_tools()).tools, await asyncio.gather(*calls)

    tools, replies = asyncio.run(session())
    assert [tool.name for tool in tools] == ["brief", "seen", "search", "explain", "preview", "draft", "sql"]
    assert all(tool.output_schema and tool.annotations.read_only_hint for tool in tools)
    assert [reply.structured_content["result"][0]["item_key"] for reply in replies] == ["arxiv:3103.00999"] * 2


def test_each_tool_answers_as_its_command_does_and_no_file_changes(example):
    def files():
        return {file: file.read_bytes() for file in example.root.rglob("*.md")}

    before = files()
    assert [item["item_key"] for item in result(example, "brief")["items"]] == list(example.brief())
    assert [item["item_key"] for item in result(example, "brief", offset=1, limit=2)["items"]] == list(example.brief())[
        1:3
    ]
    assert [each["seen"] for each in result(example, "seen", keys=["TideKV", "3103.99999"])] == [True, False]
    assert result(example, "search", words="TideKV")[0]["item_key"] == TIDE
    assert result(example, "explain", key="TideKV")["item_key"] == TIDE
    assert result(example, "preview", path="inbox/omar/2031-03-05-reading.md")["entries"]
    assert result(example, "draft")["diff"] == example.run("draft") != ""
    assert result(example, "sql", query="select date '2031-03-05' as day from range(3)", limit=2) == {
        "rows": [{"day": "2031-03-05"}] * 2,
        "has_more": True,
    }
    assert files() == before


@pytest.mark.parametrize(
    ("tool", "arguments", "cut"),
    [
        ("sql", {"query": "select repeat('x', 1000000) as long"}, "`long` has only its first"),
        ("sql", {"query": "select range(100000) as many"}, "`many` has only its first"),
        ("seen", {"keys": [TIDE] * 500}, "Ask again for the keys that follow"),
    ],
)
def test_a_long_result_is_cut_and_says_so(example, tool, arguments, cut):
    answer = call(example, tool, **arguments).structured_content
    assert cut in answer["cut"]
    assert MOST_CHARACTERS / 20 < len(json.dumps(answer["result"], ensure_ascii=False)) <= MOST_CHARACTERS


@pytest.mark.parametrize(
    ("tool", "arguments", "remedy"),
    [
        ("brief", {"topic": "cooking"}, "the topics are: llm-infra"),
        ("brief", {"since": "last"}, "give `since` a date"),
        ("search", {"words": "cache", "date": "soon"}, "write it as"),
        ("sql", {"query": "drop table items"}, "takes one SELECT"),
        ("preview", {"path": "../elsewhere.md"}, "save the note under"),
    ],
)
def test_an_error_says_what_to_do(example, tool, arguments, remedy):
    reply = call(example, tool, **arguments)
    assert reply.is_error
    assert remedy in reply.content[0].text


def test_without_the_extra_the_command_names_it(example, monkeypatch):
    monkeypatch.setitem(sys.modules, "mcp", None)
    assert "netnew[mcp]" in example.refusal("mcp")
