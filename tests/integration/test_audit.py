import json

import pytest

FAULTY = """# llm-infra, 2031-03-05

Generated: 2031-03-05 15:00

We cite 2 arXiv ids: arXiv:3103.00560, arXiv:3103.00120, arXiv:3103.07777.

## New today (4 items)

- TideKV (arXiv:3103.00560) has three independent sources.
- SlackQueue (arXiv:3103.00120), from inbox/scout/2031-03-05-1600-roundup.md
- Korvane acquires inference chip startup Lumetra, 2 sources

## Carried

- PageLoom (arXiv:3102.01150)
- WarpFuse
"""


def audit(kb, tmp_path, text):
    (tmp_path / "brief.md").write_text(text, encoding="utf-8")
    result = kb.attempt("audit", tmp_path / "brief.md", "--format", "json")
    return result.exit_code, [(report["line"], report["rule"]) for report in json.loads(result.stdout)]


def test_each_kind_of_fault_is_reported_on_its_line(example, tmp_path):
    assert audit(example, tmp_path, FAULTY) == (
        1,
        [
            (1, "missed_item"),
            (5, "count_mismatch"),
            (5, "unknown_item"),
            (7, "count_mismatch"),
            (9, "overcounted_sources"),
            (10, "future_source"),
            (10, "not_new"),
        ],
    )


@pytest.mark.parametrize("form", ["text", "markdown"])
@pytest.mark.parametrize("language", ["en", "zh"])
def test_netnews_own_brief_passes(example, tmp_path, form, language):
    assert audit(example, tmp_path, example.run("brief", "--format", form, "--lang", language)) == (0, [])
