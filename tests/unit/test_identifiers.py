import pytest

from netnew.extract.fields.identifiers import find_pointers, link_pointer


@pytest.mark.parametrize(
    ("text", "identifier"),
    [
        ("arXiv:3103.00560v2", "arxiv:3103.00560"),
        ("arXiv 号：3103.00560，已读", "arxiv:3103.00560"),
        ("arXiv preprint arXiv:3103.00560", "arxiv:3103.00560"),
        ("见https://arxiv.org/pdf/3103.00560v1.pdf。然后", "arxiv:3103.00560"),
        ("arxiv.org/abs/3103.00560", "arxiv:3103.00560"),
        ("https://ar5iv.labs.arxiv.org/html/3103.00560", "arxiv:3103.00560"),
        ("https://hf.co/papers/3103.00560", "arxiv:3103.00560"),
        ("doi:10.48550/arXiv.3103.00560", "arxiv:3103.00560"),
        ("a paper [3103.00560]", "arxiv:3103.00560"),
        ("3103.00560 TideKV", "arxiv:3103.00560"),
        ("arXiv:math.GT/0309136", "arxiv:math/0309136"),
        ("arXiv:1412.6980", "arxiv:1412.6980"),
        ("DOI: 10.1000/XYZ(31)7.", "doi:10.1000/xyz(31)7"),
        ("https://dl.acm.org/doi/pdf/10.1000/1.2", "doi:10.1000/1.2"),
        ("https://doi.org/10.1000%2Fabc", "doi:10.1000/abc"),
        ("补丁CVE‑2031‑0042已发布", "cve:cve-2031-0042"),
        ("https://nvd.nist.gov/vuln/detail/CVE-2031-0042", "cve:cve-2031-0042"),
        ("https://www.ietf.org/archive/id/draft-roe-kv-share-02.html", "ietf:draft-roe-kv-share"),
        ("https://github.com/Example/Ferry.git", "github:example/ferry"),
        ("https://github.com/example/ferry/tree/main", "github:example/ferry"),
        ("https://github.com/example/ferry/pull/7/files", "github:example/ferry/pull/7"),
        ("https://huggingface.co/Example/Model-7B/tree/main", "hf:example/model-7b"),
        ("(http://www.example.org/a/?utm_source=x&b=2&a=1#top)", "url:example.org/a?a=1&b=2"),
        ("https://web.archive.org/web/2031/https://example.org/a", "url:example.org/a"),
        ("https://youtu.be/abc?t=5", "url:youtube.com/watch?v=abc"),
        ("https://example.org/a，另见下文", "url:example.org/a"),
    ],
)
def test_every_spelling_gives_the_identifier(text, identifier):
    assert [pointer.identifier for pointer in find_pointers(text)] == [identifier]


@pytest.mark.parametrize(
    "text",
    ["rose from 3103.00560 to 3200", "3103.00560 tokens a second", "(3113.00560)", "(3103.0056)", "draft-then-verify"],
)
def test_numbers_and_phrases_are_no_identifiers(text):
    assert find_pointers(text) == []


@pytest.mark.parametrize("target", ["javascript:alert(1)", "#top", "../notes.md", "http://[bad"])
def test_only_web_links_point_anywhere(target):
    assert link_pointer(target) is None
