"""What the draft writes into documents of each style."""

import re
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from support import MARKERS

from netnew.core.config import Config
from netnew.core.errors import UnreadableError
from netnew.draft.editing import edit_document
from netnew.draft.items import Axis, Item

AT = datetime(2031, 3, 5, 22, 0, tzinfo=ZoneInfo("Asia/Shanghai"))
CACHE, EDGE = Axis("KV cache", "KV 缓存", 3), Axis("Edge", "端侧", 7)
URL = "https://arxiv.org/abs/3103.00560"
OLD = "https://arxiv.org/abs/3101.02230"
TIDE = Item("arxiv:3103.00560", "TideKV: Turn Eviction", CACHE, url=URL, key_points=("Drops whole turns.",))
POST = Item("url:example.org/cold-starts", "Faster Cold Starts", CACHE, url="https://example.org/cold-starts")
RUMOUR = Item("name:korvane-buys-lumetra", "Korvane buys Lumetra", CACHE, "hold", doubt="unverified")


def edit(document, *items):
    return edit_document(document.encode(), items, AT, Config(Path()), MARKERS)


def edited(document, *items):
    return edit(document, *items).data.decode()


@pytest.mark.parametrize(
    ("neighbours", "added"),
    [
        ("- Sieve (arXiv:3101.02230): keeps less", "- TideKV: Turn Eviction (arXiv:3103.00560): Drops whole turns."),
        ("* Sieve（arXiv:3101.02230）：更省", "* TideKV: Turn Eviction（arXiv:3103.00560）：Drops whole turns."),
        (f"9) [Sieve]({OLD}) - keeps less", f"10) [TideKV: Turn Eviction]({URL}) - Drops whole turns."),
        (f"1、**[Sieve]({OLD})**", f"2、**[TideKV: Turn Eviction]({URL})** — Drops whole turns."),
        (f"• Sieve {OLD}", f"• TideKV: Turn Eviction {URL} — Drops whole turns."),
        (f"- [x] [Sieve]({OLD})", f"- [ ] [TideKV: Turn Eviction]({URL}) — Drops whole turns."),
        (f"1. Loom\n1. [Sieve]({OLD})", f"1. [TideKV: Turn Eviction]({URL}) — Drops whole turns."),
        (
            f"1. [**Loom.**](https://example.org/loom) *Ito.*\n\n2. [**Sieve.**]({OLD}) *Berg.*",
            f"\n3. [**TideKV: Turn Eviction.**]({URL}) Drops whole turns.",
        ),
        (
            "- **Sieve**  \n  *Berg*. [[pdf](https://arxiv.org/pdf/3101.02230)], 2031.01.",
            "- **TideKV: Turn Eviction**  \n  [[pdf](https://arxiv.org/pdf/3103.00560)] Drops whole turns.",
        ),
        (
            f"- [Sieve]({OLD})\n  - Keeps less.",
            f"- [TideKV: Turn Eviction]({URL})\n  - Drops whole turns.",
        ),
        (
            f"- [Sieve]({OLD}): see\n\n  ```\n  - not an item\n  ```",
            f"- [TideKV: Turn Eviction]({URL}): Drops whole turns.",
        ),
        (
            f"1. [Sieve]({OLD})\n* A remark on it.",
            f"2. [TideKV: Turn Eviction]({URL}) — Drops whole turns.",
        ),
        (
            f"| # | Title | Link | Code | Note |\n|-|-|-|-|-|\n| 4 | Sieve | [paper]({OLD}) | - | Keeps less |",
            f"| 5 | TideKV: Turn Eviction | [paper]({URL}) | - | Drops whole turns. |",
        ),
        (
            f"|Year|Paper|What it does|\n|-|-|-|\n|2031|[Sieve]({OLD})|Keeps far less of it|",
            f"||[TideKV: Turn Eviction]({URL})|Drops whole turns.|",
        ),
        (
            "标题 | 编号\n--- | ---\nSieve | arXiv:3101.02230",
            "TideKV: Turn Eviction | arXiv:3103.00560",
        ),
        ("| Title | Link |\n|---|---|", f"| TideKV: Turn Eviction | [link]({URL}) |"),
        (f"- (OSDI'30) Sieve [[Paper]]({OLD})", f"- TideKV: Turn Eviction [[Paper]]({URL}) — Drops whole turns."),
        (f"- [2031-01-02] 🔥 [Sieve]({OLD}) - less", f"- [TideKV: Turn Eviction]({URL}) - Drops whole turns."),
        ("- arXiv:3101.02230 — Sieve", "- arXiv:3103.00560 — TideKV: Turn Eviction — Drops whole turns."),
        (f"- *Sieve* ({OLD}). Less.", f"- *TideKV: Turn Eviction* ({URL}). Drops whole turns."),
        ("① 《Sieve》（arXiv:3101.02230）：省", "② 《TideKV: Turn Eviction》（arXiv:3103.00560）：Drops whole turns."),
        (f"> - [Sieve]({OLD})", f"> - [TideKV: Turn Eviction]({URL}) — Drops whole turns."),
        (f"- [Sieve]({OLD})\nSee the wiki.", f"- [TideKV: Turn Eviction]({URL}) — Drops whole turns."),
        (
            f"- Eviction\n  - [Sieve]({OLD}): less\n  - [Loom](https://example.org/loom): more",
            f"- [TideKV: Turn Eviction]({URL}): Drops whole turns.",
        ),
        (f"- **Sieve**\n  - Link: {OLD}", f"- **TideKV: Turn Eviction**\n  - Link: {URL}\n  - Drops whole turns."),
        (f"### 1. [Sieve]({OLD})\n\nKeeps less.", f"\n### 2. [TideKV: Turn Eviction]({URL})\n\nDrops whole turns."),
        (
            f"### Sieve\n\n- Link: {OLD}\n- Keeps less.",
            f"\n### TideKV: Turn Eviction\n\n- Link: {URL}\n- Drops whole turns.",
        ),
        (
            f"**Loom.** [[link](https://example.org/loom)]\n\n**Sieve.** [[link]({OLD})]",
            f"\n**TideKV: Turn Eviction.** [[link]({URL})] Drops whole turns.",
        ),
        (
            "[1] Loom, arXiv:3101.00410\n[2] Sieve, arXiv:3101.02230",
            "[3] TideKV: Turn Eviction, arXiv:3103.00560 — Drops whole turns.",
        ),
        ("| Title | arXiv |\n|-|-|\n| Sieve | 3101.02230 |", f"| TideKV: Turn Eviction | [3103.00560]({URL}) |"),
        ("Nothing here yet.", f"\n- [TideKV: Turn Eviction]({URL}) — Drops whole turns."),
    ],
)
def test_an_item_is_written_as_its_neighbours_are(neighbours, added):
    document = "# Serving\n\n## KV cache\n\n{}\n\n---\n\n## Other things\n".format
    assert edited(document(neighbours), TIDE) == document(f"{neighbours}\n{added}")


@pytest.mark.parametrize(
    "old", [f"1. [**Sieve.**]({OLD}) *Berg.*", "- Sieve (arXiv:3101.02230): less", f"- [Sieve]({OLD})"]
)
def test_the_style_does_not_drift_from_night_to_night(old):
    document = start = f"## KV cache\n\n{old}\n"
    for number, title in enumerate(["缓存的新做法", "Why Not Evict?", "A Post: On Caches"]):
        url = f"https://example.org/{number}"
        document = edited(document, Item(f"url:example.org/{number}", title, CACHE, url=url, key_points=("Less.",)))
    first, later = (edit(each, TIDE).edits[0].text.partition(" ")[2] for each in (start, document))
    assert later == first


def test_a_folded_list_grows_inside_its_fold():
    document = f"## KV cache\n\n<details>\n<summary>Papers</summary>\n\n- [Sieve]({OLD})\n{{}}</details>\n".format
    assert edited(document(""), POST) == document(f"- [{POST.title}]({POST.url})\n")


def test_a_new_heading_stays_above_the_footer():
    document = f"# S\n\n## Engines\n\n- [Sieve]({OLD})\n\n{{}}---\n_Version {{}}, last updated {{}}_\n".format
    added = f"## KV cache\n\n- [{POST.title}]({POST.url})\n\n"
    assert edited(document("", 7, "2031-03-02"), POST) == document(added, 8, "2031-03-05")


@pytest.mark.parametrize("opening", ["```", "<!-- to do"])
def test_nothing_is_written_where_no_reader_would_see_it(opening):
    with pytest.raises(UnreadableError, match="close"):
        edit(f"## Engines\n\n- [Sieve]({OLD})\n\n{opening}\nwords\n", TIDE)


def test_a_page_is_linked_where_papers_have_ids_and_is_not_called_a_pdf():
    assert edited("## KV cache\n- Sieve (arXiv:3101.02230)\n", POST).endswith(f"- [{POST.title}]({POST.url})\n")
    assert edited(f"## KV cache\n- Sieve [pdf]({OLD})\n", POST).endswith(f"- {POST.title} [link]({POST.url})\n")


@pytest.mark.parametrize(("query", "kept"), [("?utm_source=x&utm_medium=y", ""), ("?utm_source=x&p=2#top", "?p=2#top")])
def test_a_link_loses_its_campaign_tags(query, kept):
    assert edit("## KV cache\n", replace(POST, url=POST.url + query)).edits[0].url == POST.url + kept


def test_a_title_with_no_link_is_bold_where_its_end_would_be_unclear():
    news = replace(RUMOUR, doubt=None, key_points=("It paid in shares.",))
    assert edited("## KV cache\n- Sieve (arXiv:3101.02230): less\n", news).endswith(
        "- **Korvane buys Lumetra** — It paid in shares.\n"
    )


def test_a_list_with_the_newest_first_grows_at_its_top():
    papers = (
        "".join(f"- Paper {n} (arXiv:310{n}.00001)\n" for n in (2, 1))
        + "- A (arXiv:3012.00001)\n- B (arXiv:3011.00001)\n"
    )
    assert edited(f"## KV cache\n\n{papers}", TIDE).splitlines()[2].startswith("- TideKV")


def test_the_key_point_is_in_the_documents_language_and_cites_nothing_else():
    item = replace(TIDE, key_points=("Beats arXiv:3102.01150.", "按轮次淘汰。", "Drops whole turns."))
    assert edit("## KV cache\n", item).edits[0].key_point == "Drops whole turns."
    assert edit("## KV 缓存\n", item).edits[0].key_point == "按轮次淘汰。"


def test_of_two_headings_with_the_same_words_the_named_line_wins():
    document = "## Training\n### Caches\n- Loom one\n## Serving\n### Caches\n- Sieve two\n"
    assert edit(document, replace(TIDE, section="Caches", section_line=5)).edits[0].line == 7


@pytest.mark.parametrize(
    ("last", "added"),
    [
        ("## Engines", "## Edge"),
        ("### 2. Engines", "### 3. Edge"),
        ("### 9️⃣ Engines", "### 🔟 Edge"),
        ("### §1.(2) 引擎", "### §1.(7) 端侧"),
        ("## 二、引擎", "## 三、端侧"),
        ("**Engines**", "**Edge**"),
    ],
)
def test_a_missing_heading_is_made_like_the_last_and_comes_before_the_registers(last, added):
    start, end = f"# Serving\n\n{last}\n\n1. [Sieve]({OLD})\n2. Loom\n\n", "## Open problems\n\n- O1 Why\n"
    item = replace(TIDE, axis=EDGE, key_points=())
    assert edited(start + end, item) == f"{start}{added}\n\n1. [{TIDE.title}]({URL})\n\n{end}"


def test_a_heading_with_its_axiss_number_stands_in_order():
    document = edited("# S\n\n## §1.(2) Engines\n\n## §1.(9) Vendors\n", replace(POST, axis=EDGE), TIDE)
    assert re.findall(r"## §1\.\((\d)", document) == ["2", "3", "7", "9"]


@pytest.mark.parametrize("words", ["Version 2", "Updated: 2031-03-01"])
@pytest.mark.parametrize("entry", [f"### [Sieve]({OLD})\n\n", "- Sieve. "])
def test_an_entry_is_never_taken_for_the_version_or_the_time(entry, words):
    kept = f"# Engines\n\n{entry}{words}\n"
    assert edited(f"# KV cache\n\n{kept}", TIDE).endswith(kept)


def test_a_new_heading_joins_the_table_of_contents_and_gets_the_usual_table():
    table = "| Title | Link |\n|---|---|\n"
    document = f"# S\n\n## Contents\n\n- [Engines](#engines)\n\n## Engines\n\n{table}| Sieve | [paper]({OLD}) |\n"
    assert edited(document, TIDE) == (
        document.replace("(#engines)\n", "(#engines)\n- [KV cache](#kv-cache)\n")
        + f"\n## KV cache\n\n{table}| {TIDE.title} | [paper]({URL}) |\n"
    )


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("arXiv:3101.02230 · CVE-2031-1234", "arXiv:3101.02230 · CVE-2031-1234 · arXiv:3103.00560"),
        (
            "arXiv:3101.02230、arXiv:3102.01150。\nCVE-2031-1234",
            "arXiv:3101.02230、arXiv:3102.01150、arXiv:3103.00560。\nCVE-2031-1234",
        ),
        ("- arXiv:3101.02230", "- arXiv:3101.02230\n- arXiv:3103.00560"),
        (f"1. [Sieve]({OLD})", f"1. [Sieve]({OLD})\n2. [{TIDE.title}]({URL})"),
        ("[7] Sieve, arXiv:3101.02230", f"[7] Sieve, arXiv:3101.02230\n\n[8] {TIDE.title}, arXiv:3103.00560"),
        ("3101.02230, 3102.01150", "3101.02230, 3102.01150, 3103.00560"),
        (f"[arXiv:3101.02230]({OLD})", f"[arXiv:3101.02230]({OLD}) · [arXiv:3103.00560]({URL})"),
        (
            "- Papers: arXiv:3101.02230; arXiv:3102.01150\n- Flaws: CVE-2031-1234",
            "- Papers: arXiv:3101.02230; arXiv:3102.01150; arXiv:3103.00560\n- Flaws: CVE-2031-1234",
        ),
        (f"- [1] Sieve {OLD}", f"- [1] Sieve {OLD}\n- [2] {TIDE.title} {URL}"),
        (f"[^1]: {OLD}", f"[^1]: {OLD}\n\n[^2]: {URL}"),
        ("```\n@misc{us, url={https://example.org/us}}\n```",) * 2,
    ],
)
def test_the_list_of_citations_is_extended(before, after):
    assert edited(f"## KV cache\n\n## References\n\n{before}\n", TIDE).endswith(f"## References\n\n{after}\n")


def test_a_last_line_of_citations_needs_no_heading():
    assert edited("## KV cache\n\n- Loom\n\nReferences: arXiv:3101.02230\n", TIDE).endswith("30 · arXiv:3103.00560\n")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("*Last updated on March 2, 2031* | v2.9", "*Last updated on March 5, 2031* | v2.10"),
        ("- **Last modified:** Mon, 3 Mar 2031 10:00", "- **Last modified:** Wed, 5 Mar 2031 22:00"),
        ("最后更新：2031-03-02（周日）　版本：第 7 版", "最后更新：2031-03-05（周三）　版本：第 8 版"),
        ("> v3.27 · 更新于 2031-03-02 04:00", "> v3.28 · 更新于 2031-03-05 22:00"),
        ("Version: autumn edition v3", "Version: autumn edition v4"),
        ("Version 1.2 (2031-03-01)", "Version 1.3 (2031-03-05)"),
        ("Version: 2031.02.27", "Version: 2031.03.05"),
        ("| Version | Updated |\n|-|-|\n| v2 | 2031-03-02 |", "| Version | Updated |\n|-|-|\n| v3 | 2031-03-05 |"),
        ("| Field | Value |\n|-|-|\n| Updated | 2031-03-02 |", "| Field | Value |\n|-|-|\n| Updated | 2031-03-05 |"),
        ("Updated weekly since 2031-03-02. It covers vLLM version 0.9 and later.",) * 2,
        ("Version 2 of the engine is out of scope.",) * 2,
        ("```\nversion: 2\n```",) * 2,
        ("> Version: v1.9 · Updated: 2031-03-02 09:15", "> Version: v1.10 · Updated: 2031-03-05 22:00"),
        (
            "**版本**：3.09 ｜ **更新时间**：2031年3月2日 上午9:15",
            "**版本**：3.10 ｜ **更新时间**：2031年3月5日 晚上10:00",
        ),
        ("Created: 2031-03-02, last updated: 2031-03-02", "Created: 2031-03-02, last updated: 2031-03-05"),
        ("Updated: 2031-03-02T01:15:30Z", "Updated: 2031-03-05T14:00:00Z"),
        ("Updated: February 22nd, 2031 at 9:15 AM UTC", "Updated: March 5th, 2031 at 2:00 PM UTC"),
        ("Updated: 28/02/2031", "Updated: 2031-03-05"),
        ("---\nversion: 2\nupdated: '2031/03/02'\n---", "---\nversion: 3\nupdated: '2031/03/05'\n---"),
        ("# Serving v4", "# Serving v5"),
        ("Covers vLLM v1 since 2031-03-02.",) * 2,
    ],
)
def test_version_and_time_move_in_their_own_form(before, after):
    assert edited(f"{before}\n\n## KV cache\n", TIDE).startswith(f"{after}\n\n")


def test_nothing_moves_when_nothing_is_added():
    document = "Version: v1 · Updated: 2031-03-02\n\n## KV cache\n\n- [Tide](https://arxiv.org/pdf/3103.00560v2)\n"
    result = edit(document, TIDE, RUMOUR)
    assert result.data.decode() == document
    assert [each.reason for each in result.left_out] == ["already_held", "no_register"]


def test_doubts_go_to_the_registers_under_the_next_free_numbers():
    start = "## KV cache\n\n- O1 Replication for Caches\n- Loom\n\n## References\n\narXiv:3101.02230\n\n"
    registers = "## Debates\n\n- D12 Does it hold?\n{}\n## Open problems\n\n- O31 How?\n- P0 #9 Check it\n{}".format
    disputed = replace(TIDE, priority="hold", doubt="disputed", objection="Unfair baseline.")
    assert edited(start + registers("", ""), disputed, RUMOUR) == start + registers(
        f"- D13 **[{TIDE.title}]({URL})** — Disputed. “Unfair baseline.” The claim: Drops whole turns.\n",
        "- P0 #10 **Korvane buys Lumetra** — Unverified.\n",
    )


@pytest.mark.parametrize(
    ("last", "opening"),
    [
        ("- **D4**: Or not?", "- **D5**: "),
        ("- [D4] Or not?", "- [D5] "),
        ("1. D-4. Or?", "2. D-5. "),
        ("D4 Or?", "D5 "),
    ],
)
def test_a_number_is_written_as_the_last_is(last, opening):
    [added] = edit(f"## Debates\n\n{last}\n", replace(POST, doubt="disputed")).edits
    assert added.text.startswith(opening)
    assert added.register in ("D5", "D-5")


def test_a_register_may_be_a_table():
    document = "## Debates\n\n| No | Title | Note |\n|-|-|-|\n| D007 | Does it hold | Open |\n"
    assert edited(document, RUMOUR) == document + "| D008 | Korvane buys Lumetra | Unverified. |\n"


def test_a_paper_whose_name_looks_like_a_number_is_no_register():
    assert not edit("## KV cache\n\n- O1 Replication for Caches\n- Loom\n", RUMOUR).edits
