"""One thing has one identifier, different things stay apart, and the keys of release 0.1 are still known."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from netnew.core.decoding import narrow, printable
from netnew.extract.fields.identifiers import find_pointers, link_pointer

HASH = "0123456789abcdef" * 2
POST = "url:example.org/post"
SPELLINGS = {
    "url:openreview.net/forum?id=Qx7Lm2": """
        openreview.net/pdf?id=Qx7Lm2 openreview.net/forum?id=Qx7Lm2&noteId=k
        openreview.net/attachment?id=Qx7Lm2&name=pdf""",
    "doi:10.18653/v1/2030.emnlp-main.5": """
        aclanthology.org/2030.emnlp-main.5/ aclanthology.org/2030.emnlp-main.5v2.pdf
        doi.org/10.18653/v1/2030.emnlp-main.5""",
    "url:aclanthology.org/W04-1013": "www.aclweb.org/anthology/W/W04/W04-1013.pdf doi.org/10.3115/v1/W04-1013",
    "url:proceedings.mlr.press/v301/ito30a.html": """
        proceedings.mlr.press/v301/ito30a proceedings.mlr.press/v301/ito30a/ito30a-supp.pdf
        raw.githubusercontent.com/mlresearch/v301/main/assets/ito30a/ito30a.pdf""",
    f"url:proceedings.neurips.cc/paper/2030/hash/{HASH}": f"""
        papers.nips.cc/paper/2030/hash/{HASH}-Abstract.html
        proceedings.neurips.cc/paper_files/paper/2030/file/{HASH}-Paper.pdf""",
    "url:openaccess.thecvf.com/content/CVPR2030/html/Ito_paper.html": """
        openaccess.thecvf.com/content/CVPR2030/papers/Ito_paper.pdf""",
    "url:eprint.iacr.org/2030/101": "eprint.iacr.org/2030/101.pdf eprint.iacr.org/archive/2030/101/1900000000.pdf",
    "url:ash.example/view?id=7": "ash.example/view?id=7&pk_campaign=mail ash.example/view?mtm_source=feed&id=7",
    "doi:10.1101/2030.02.03.400500": """
        www.biorxiv.org/content/10.1101/2030.02.03.400500v3.full-text doi.org/10.1101/2030.02.03.400500v1
        www.medrxiv.org/content/medrxiv/early/2030/02/05/2030.02.03.400500.full.pdf""",
    "doi:10.1038/s41586-030-01234-5": """
        www.nature.com/articles/s41586-030-01234-5.pdf www.nature.com/articles/s41586-030-01234-5/figures/1""",
    "url:nature.com/articles/d41586-030-01234-5": "www.nature.com/articles/d41586-030-01234-5",
    "doi:10.1000/ab.12": """
        onlinelibrary.wiley.com/doi/pdfdirect/10.1000/ab.12 www.frontiersin.org/journals/x/articles/10.1000/ab.12/full
        link.springer.com/content/pdf/10.1000%2Fab.12.pdf journals.plos.org/plosone/article?id=10.1000/ab.12
        iopscience.iop.org/article/10.1000/ab.12/meta journals.aps.org/prx/abstract/10.1000/AB.12
        www.tandfonline.com/doi/full/10.1000/ab.12?needAccess=true#d1""",
    "doi:10.1093/nar/gk101": "academic.oup.com/nar/advance-article/doi/10.1093/nar/gk101/7654321",
    "doi:10.1002/(sici)1097-0000(199901)9:1<12::aid-x3>3.0.co;2-b": """
        doi.org/10.1002/(SICI)1097-0000(199901)9:1<12::AID-X3>3.0.CO;2-B
        doi.org/10.1002/(SICI)1097-0000(199901)9:1%3C12::AID-X3%3E3.0.CO;2-B""",
    "doi:10.7554/elife.90001": "elifesciences.org/articles/90001/figures",
    "doi:10.2139/ssrn.77": "papers.ssrn.com/sol3/papers.cfm?abstract_id=77 ssrn.com/abstract=77",
    "doi:10.5281/zenodo.88": "zenodo.org/records/88",
    "url:ieeexplore.ieee.org/document/99": """
        ieeexplore.ieee.org/abstract/document/99/ ieeexplore.ieee.org/stamp/stamp.jsp?arnumber=99""",
    "url:sciencedirect.com/science/article/pii/S01": "www.sciencedirect.com/science/article/abs/pii/S01?via%3Dihub",
    "url:pubmed.ncbi.nlm.nih.gov/41234567": """
        pubmed.ncbi.nlm.nih.gov/41234567/?dopt=Abstract www.ncbi.nlm.nih.gov/pubmed/41234567
        europepmc.org/article/MED/41234567""",
    "url:pmc.ncbi.nlm.nih.gov/articles/PMC123": "www.ncbi.nlm.nih.gov/pmc/articles/PMC123/pdf/a.pdf",
    "ietf:rfc9110": """
        www.rfc-editor.org/rfc/rfc9110.html#name-get datatracker.ietf.org/doc/html/rfc9110
        www.rfc-editor.org/info/rfc9110 tools.ietf.org/html/rfc9110 doi.org/10.17487/RFC9110""",
    "arxiv:q-bio/0401001": "arxiv.org/abs/q-bio.NC/0401001v2 xxx.lanl.gov/abs/q-bio/0401001",
    "arxiv:cond-mat/0101001": "arxiv.org/pdf/cond-mat.stat-mech/0101001",
    "url:mp.weixin.qq.com/s/Ab_c": "mp.weixin.qq.com/s/Ab_c?poc_token=H&click_id=2",
    "url:mp.weixin.qq.com/s?__biz=Mz==&idx=1&mid=22": """
        mp.weixin.qq.com/s?__biz=Mz%3D%3D&amp;mid=22&idx=1&sn=f&mpshare=1&srcid=0#rd""",
    "url:bilibili.com/video/BV1x": "m.bilibili.com/video/BV1x/?p=1&spm_id_from=3&buvid=Y&t=40",
    "url:blog.csdn.net/mei/article/details/7": """
        blog.csdn.net/mei/article/details/7?ops_request_misc=x mei.blog.csdn.net/article/details/7""",
    "url:youtube.com/watch?v=a-b": """
        www.youtube.com/watch?v=a-b&list=L&t=3 youtube.com/shorts/a-b www.youtube-nocookie.com/embed/a-b""",
    "url:mei.substack.com/p/caches": """
        open.substack.com/pub/mei/p/caches?r=1 mei.substack.com/p/caches?r=2&showWelcomeOnShare=true""",
    "url:example.org/p/caches": "example.org/p/caches?publication_id=1&post_id=2&isFreemail=true&r=x",
    "url:zhuanlan.zhihu.com/p/5": "zhuanlan.zhihu.com/p/5?utm_psn=1&native=1",
    "url:x.com/mei/status/6": "twitter.com/mei/status/6/photo/1?s=20",
    POST: """
        www.google.com/url?sa=t&q=https://example.org/post&usg=A link.zhihu.com/?target=https%3A//example.org/post
        l.facebook.com/l.php?u=https%3A%2F%2Fexample.org%2Fpost%3Ffbclid%3D1
        duckduckgo.com/l/?uddg=https%3A%2F%2Fexample.org%2Fpost
        eur01.safelinks.protection.outlook.com/?url=https%3A%2F%2Fexample.org%2Fpost&data=5
        www.bing.com/ck/a?!&p=1&u=a1aHR0cHM6Ly9leGFtcGxlLm9yZy9wb3N0 r.jina.ai/https://example.org/post
        example-org.translate.goog/post?_x_tr_sl=en mail.example/track?redirect=https%3A%2F%2Fexample.org%2Fpost
        example.org/post#results example.org/post?rss example.org/post?page=""",
    "url:example.org/文/缓存": "example.org/文/缓存 example.org/%E6%96%87/%E7%BC%93%E5%AD%98",
    "url:example.org/changelog": "example.org/changelog#top example.org/changelog#:~:text=cache",
}  # fmt: skip


@pytest.mark.parametrize(
    ("address", "identifier"), [(each, key) for key, addresses in SPELLINGS.items() for each in addresses.split()]
)
def test_one_thing_has_one_identifier(address, identifier):
    assert link_pointer(f"https://{address}").identifier == identifier
    assert [pointer.identifier for pointer in find_pointers(f"see https://{address}.")] == [identifier]


@pytest.mark.parametrize(
    "address",
    [
        "example.org/posts/缓存{}", "example.org/posts/LLM推理{}", "example.org/wiki/Кэш{}", "example.org/%B{}%E6",
        "example.org/view?{}=", "example.org/diff?from={}&to=9", "example.org/devlog#2030-05-0{}",
        "example.org/NEWS.html#part{}", "example.org/articles/68-chat-app-release-notes#h{}",
        "example.org/view?{}", "example.org/release-notes#march-{}", "github.com/a/b/blob/main/CHANGELOG.md#v{}",
        "github.com/a/b/releases#v{}", "github.com/a/b/issues?q={}", "github.com/collections/ml?page={}",
        "github.com/user-attachments/assets/{}", "huggingface.co/kernels/a/b{}", "huggingface.co/changelog/a/{}",
        "x.com/search?q={}", "youtube.com/results?search_query={}", "youtube.com/playlist?list={}",
        "bilibili.com/video/BV1x?p={}", "zhihu.com/search?q={}", "pan.example.org/share/link?shareid={}",
        "translate.example.org/page{}?url=https://example.org/post", "mp.weixin.qq.com/s?__biz=M&mid=2&idx={}",
        "doi.org/10.1002/(SICI)1097-0000(199901)9:1<1{}::AID-X>3.0.CO;2-B",
        "doi.org/10.1890/0012(2001)082[029{}:AB]2.0.CO;2",
    ],
)  # fmt: skip
def test_different_things_stay_apart(address):
    [one], [other] = (find_pointers(f"https://{address.format(n)}") for n in (1, 2))
    assert one.identifier != other.identifier


@pytest.mark.parametrize(
    ("text", "identifiers"),
    [
        ("见https://example.org/post很不错。", [POST]),
        ("见https://example.org很不错", ["url:example.org"]),
        ("https://github.com/a/b/是一个项目", ["github:a/b"]),
        ("https://example.org/post和https://example.org/b", [POST, "url:example.org/b"]),
        ("https://example.org/post,https://example.org/b", [POST, "url:example.org/b"]),
        ("https://example.org/post修复了CVE-2031-0042。", [POST, "cve:cve-2031-0042"]),
        ("https://example.org/文/缓存，很不错", ["url:example.org/文/缓存"]),
        ("as RFC 9110 says", ["ietf:rfc9110"]),
        ("Rust RFC 3498, and RFC #1234", []),
        ("PMID: 41234567", ["url:pubmed.ncbi.nlm.nih.gov/41234567"]),
        ("as in hep-th/9901001", ["arxiv:hep-th/9901001"]),
    ],
)
def test_an_identifier_ends_where_the_sentence_goes_on(text, identifiers):
    assert [pointer.identifier for pointer in find_pointers(text)] == identifiers


@pytest.mark.parametrize(
    ("text", "former"),
    [
        ("https://openreview.net/pdf?id=Qx7Lm2", "url:openreview.net/pdf?id=Qx7Lm2"),
        ("https://aclanthology.org/2030.emnlp-main.5.pdf", "url:aclanthology.org/2030.emnlp-main.5.pdf"),
        (
            "https://www.biorxiv.org/content/10.1101/2030.02.03.400500v3",
            "url:biorxiv.org/content/10.1101/2030.02.03.400500v3",
        ),
        (
            "https://link.zhihu.com/?target=https%3A//example.org/post",
            "url:link.zhihu.com?target=https://example.org/post",
        ),
        ("https://github.com/collections/ml", "github:collections/ml"),
        ("https://example.org/view?12", "url:example.org/view"),
        ("doi:10.17487/RFC9110", "doi:10.17487/rfc9110"),
        ("https://example.org/post?utm_source=x", None),
        ("https://github.com/a/b", None),
    ],
)
def test_the_former_key_is_given_where_it_differs(text, former):
    assert find_pointers(text)[0].former_identifier == former


@given(st.lists(st.sampled_from(["%20", "%E2%80%8B", "%7C", "%FF", "%0A", "Ａ", *"/?=&#+a缓 |"]) | st.text(max_size=2)))
def test_a_key_survives_a_spreadsheet(parts):
    key = link_pointer("https://example.org/" + "".join(parts)).identifier
    assert [key] == narrow(printable(key)).replace("|", " ").split()
