"""One small rule for each site that has several addresses for one thing, or one page for several things."""

import re
from collections.abc import Callable

from netnew.extract.fields.addresses import Address

# It gives the address in its one form, or an identifier of a stronger kind.
Rule = Callable[[Address], Address | str]
_RULES: dict[str, Rule] = {}

_GITHUB_PAGES = {
    "about", "advisories", "apps", "blog", "codespaces", "collections", "contact", "copilot", "customer-stories",
    "education", "enterprise", "events", "explore", "features", "issues", "login", "marketplace", "mcp", "models",
    "enterprises", "join", "sessions", "signup", "why-github",
    "newsroom", "notifications", "open-source", "orgs", "pricing", "pulls", "readme", "resources", "search", "security",
    "settings", "site", "solutions", "sponsors", "stars", "team", "topics", "trending", "user-attachments", "users",
}  # fmt: skip
_HUB_PAGES = {
    "api", "blog", "changelog", "chat", "collections", "course", "docs", "enterprise", "hardware", "inference", "join",
    "learn", "models", "organizations", "papers", "posts", "pricing", "search", "settings", "support", "tasks",
    "storage", "transformers",
}  # fmt: skip
_HUB_KINDS = ("datasets", "spaces", "kernels", "buckets")
_LOG_OF_CHANGES = re.compile(
    r"change-?log|\bchanges\b|release|whats-?new|\bupdates\b|\b(?:news|history|versions)(?:\.\w+)?$|更新|变更",
    re.IGNORECASE,
)
_DATE_OR_VERSION = re.compile(r"20\d\d-\d\d-\d\d|v\d+[.-]\d+", re.IGNORECASE)
_NO_SECTION = re.compile(r"top|main|content|readme|atom-\w+|:~:.*|.*=.*|", re.IGNORECASE)
_DEFAULT_PAGES = ("index.html", "index.htm", "index.php", "amp")
_SUBSTACK_KEYS = (
    "r",
    "s",
    "publication_id",
    "post_id",
    "isFreemail",
    "token",
    "showWelcomeOnShare",
    "showWelcome",
    "open",
)
_ANTHOLOGY_ID = re.compile(r"(\d{4}\.[a-z\d]+-[a-z\d]+\.\d+|[a-z]\d\d-\d{4})(?:v\d+)?(?:\.[a-z.]+)?")
_ANTHOLOGY_HAS_DOI = re.compile(r"\d{4}\.(?:acl|emnlp|naacl|eacl|findings|conll)-|[pdnk]1[6-9]-")


def identifier_of(address: Address) -> str:
    rule = _RULES.get(address.host) or _RULES.get(address.host.partition(".")[2])
    result = rule(address) if rule else address
    return result if isinstance(result, str) else _any_page(result).identifier


def anthology_identifier(name: str) -> str | None:
    """The ACL Anthology registers DOIs only for some venues, and a key must not be a DOI that does not exist."""
    if not (found := _ANTHOLOGY_ID.fullmatch(name.lower())):
        return None
    if _ANTHOLOGY_HAS_DOI.match(found[1]):
        return f"doi:10.18653/v1/{found[1]}"
    return f"url:aclanthology.org/{found[1].capitalize()}"


def _any_page(address: Address) -> Address:
    if address.steps and address.steps[-1].lower() in _DEFAULT_PAGES:
        address = address._replace(steps=address.steps[:-1])
    if address.query and address.steps[:1] == ("p",) and len(address.steps) > 1:  # Substack, on a domain of its own
        address = address.keeping(*(key for key, _ in address.query if key not in _SUBSTACK_KEYS))
    if address.fragment and not address.fragment.startswith(("/", "!")):  # those are a single-page site's routes
        address = address._replace(fragment=_section(address))
    return address


def _section(address: Address) -> str:
    """Each section of a changelog is news of its own. In any other page, a fragment is only a place."""
    is_news = _LOG_OF_CHANGES.search(address.path or address.host) and not _is_one_article(address)
    is_an_update = (is_news or _DATE_OR_VERSION.match(address.fragment)) and not _NO_SECTION.fullmatch(address.fragment)
    return address.fragment.lower() if is_an_update else ""


def _is_one_article(address: Address) -> bool:
    """`/changelog/batch-endpoint-for-all` and `/blog/we-release-ferry-two` are about one thing."""
    page = address.steps[-1].lower() if address.steps else ""
    return page.count("-") > 2 and "release-notes" not in page and not page.endswith("changelog")


def _site(*hosts: str) -> Callable[[Rule], Rule]:
    """A rule also serves the subdomains of its hosts."""

    def register(rule: Rule) -> Rule:
        _RULES.update(dict.fromkeys(hosts, rule))
        return rule

    return register


def _page(host: str, path: str, **query: str) -> Address:
    return Address(host, "", tuple(path.split("/")), tuple(query.items()), "")


@_site("github.com")
def _github(address: Address) -> Address | str:
    steps = address.path.lower().split("/")
    if address.host != "github.com" or len(steps) < 2 or steps[0] in _GITHUB_PAGES:
        return address
    owner, name, *rest = steps
    if len(rest) == 1 and (address.value("q") or address.value("query")):
        return address  # a search within the repository
    if rest[:1] in (["pull"], ["issues"], ["discussions"], ["commit"]):
        rest = rest[:2]
    elif rest[:1] in (["tree"], ["blob"]) and rest[2:] in ([], ["readme.md"]):
        rest = []
    section = _section(address._replace(steps=tuple(rest))) if rest and address.fragment and "tag" not in rest else ""
    return "github:" + "/".join([owner, name.removesuffix(".git"), *rest]) + (f"#{section}" if section else "")


@_site("huggingface.co")
def _hub(address: Address) -> Address | str:
    steps = address.path.lower().split("/")
    if address.host != "huggingface.co" or len(steps) < 2 or steps[0] in _HUB_PAGES:
        return address
    length = 3 if steps[0] in _HUB_KINDS else 2
    return "hf:" + "/".join(steps[: length + 2 if "discussions" in steps[length:] else length])


@_site("openreview.net")
def _openreview(address: Address) -> Address:
    paper = address.value("id") if address.path in ("forum", "pdf", "attachment", "revisions") else None
    return _page("openreview.net", "forum", id=paper) if paper else address


@_site("aclanthology.org", "aclweb.org", "aclanthology.info")
def _anthology(address: Address) -> Address | str:
    return (anthology_identifier(address.steps[-1]) if address.steps else None) or address


@_site("mlr.press", "raw.githubusercontent.com")
def _pmlr(address: Address) -> Address:
    start = "" if address.host.endswith("mlr.press") else "mlresearch/"
    paper = re.fullmatch(rf"{start}([vr]\d+)/(?:.*/)?([a-z-]+\d\d[a-z]*)(?:-supp)?(?:\.html|\.pdf)?", address.path)
    return _page("proceedings.mlr.press", f"{paper[1]}/{paper[2]}.html") if paper else address


@_site("neurips.cc", "nips.cc")
def _neurips(address: Address) -> Address:
    paper = re.search(r"paper/(\d{4})/(?:hash|file)/([\da-f]{32})", address.path)
    return _page("proceedings.neurips.cc", f"paper/{paper[1]}/hash/{paper[2]}") if paper else address


@_site("openaccess.thecvf.com")
def _cvf(address: Address) -> Address:
    return _page(address.host, re.sub(r"/papers/(.+)\.pdf$", r"/html/\1.html", address.path))


@_site("eprint.iacr.org")
def _iacr(address: Address) -> Address:
    paper = re.fullmatch(r"(?:archive/)?(\d{4}/\d+)(?:/\d+)?(?:\.pdf)?", address.path)
    return _page(address.host, paper[1]) if paper else address


@_site("biorxiv.org", "medrxiv.org")
def _biorxiv(address: Address) -> Address | str:
    paper = re.search(r"(?:(10\.\d{4,5})/|/)((?:\d{4}\.\d\d\.\d\d\.)?\d{6,8})(?:v\d+)?(?:[.+%][^/]*)?$", address.path)
    return f"doi:{paper[1] or '10.1101'}/{paper[2]}" if paper else address


@_site("nature.com")
def _nature(address: Address) -> Address | str:
    """Its news (d41586-…) has DOIs too, but is no paper."""
    paper = re.fullmatch(
        r"articles/(s\d{5}-[\w-]+?|[a-z]{2,12}\.?[\d.]+?)(?:_reference)?(?:\.e?pdf|/.+)?", address.path
    )
    return f"doi:10.1038/{paper[1].lower()}" if paper else address


@_site("elifesciences.org")
def _elife(address: Address) -> Address | str:
    paper = re.match(r"articles/(\d+)", address.path)
    return f"doi:10.7554/elife.{paper[1]}" if paper else address


@_site("ssrn.com")
def _ssrn(address: Address) -> Address | str:
    number = address.value("abstract_id") or address.value("abstractid") or address.path.removeprefix("abstract=")
    return f"doi:10.2139/ssrn.{number}" if number.isdecimal() else address


@_site("zenodo.org")
def _zenodo(address: Address) -> Address | str:
    record = re.match(r"records?/(\d+)", address.path)
    return f"doi:10.5281/zenodo.{record[1]}" if record else address


@_site("ieeexplore.ieee.org")
def _ieee(address: Address) -> Address:
    document = re.search(r"document/(\d+)", address.path)
    number = document[1] if document else address.value("arnumber")
    return _page("ieeexplore.ieee.org", f"document/{number}") if number else address


@_site("sciencedirect.com", "linkinghub.elsevier.com")
def _sciencedirect(address: Address) -> Address:
    article = re.search(r"pii/(\w+)", address.path)
    return _page("sciencedirect.com", f"science/article/pii/{article[1]}") if article else address


@_site("ncbi.nlm.nih.gov", "europepmc.org")
def _pubmed(address: Address) -> Address:
    if full_text := re.search(r"articles?/(?:pmc/)?(pmc\d+)", address.path.lower()):
        return _page("pmc.ncbi.nlm.nih.gov", f"articles/{full_text[1].upper()}")
    start = "" if address.host.startswith("pubmed.") else "(?:pubmed|(?:abstract|article)/med)/"
    abstract = re.fullmatch(rf"{start}(\d+)(?:-[a-z\d-]+)?", address.path.lower())
    return _page("pubmed.ncbi.nlm.nih.gov", abstract[1]) if abstract else address


@_site("ietf.org", "rfc-editor.org", "httpwg.org")
def _rfc(address: Address) -> Address | str:
    number = re.search(r"(?:^|/)rfc0*(\d{1,5})(?:\.[a-z.]+)?$", address.path.lower())
    return f"ietf:rfc{number[1]}" if number else address


@_site("youtube.com", "youtu.be")
def _youtube(address: Address) -> Address:
    in_path = re.fullmatch(
        r"([\w-]+)" if address.host == "youtu.be" else r"(?:shorts|live|embed|v)/([\w-]+)", address.path
    )
    if video := in_path[1] if in_path and in_path[1] != "videoseries" else address.value("v"):
        return _page("youtube.com", "watch", v=video)
    return address.keeping("list", "search_query", "query")


@_site("bilibili.com", "b23.tv")
def _bilibili(address: Address) -> Address:
    if address.host == "b23.tv" and re.fullmatch(r"BV\w+", address.path):
        return _page("bilibili.com", f"video/{address.path}")
    if address.steps[:1] not in (("video",), ("read",), ("opus",)):
        return address
    return address.keeping() if address.value("p") == "1" else address.keeping("p")


@_site("mp.weixin.qq.com")
def _wechat(address: Address) -> Address:
    if address.value("__biz") and address.value("mid"):
        return address.keeping("__biz", "mid", "idx")
    return address.keeping() if address.steps[:1] == ("s",) and len(address.steps) == 2 else address


@_site("blog.csdn.net")
def _csdn(address: Address) -> Address:
    if "details" not in address.steps:
        return address
    author = address.host.removesuffix("blog.csdn.net").replace(".", "/")
    return _page("blog.csdn.net", author + address.path)


@_site("substack.com")
def _substack(address: Address) -> Address:
    if shared := re.fullmatch(r"pub/([\w-]+)/(p/[^/]+)", address.path):
        return _page(f"{shared[1]}.substack.com", shared[2])
    if address.steps[:1] == ("p",):
        return address._replace(steps=address.steps[:2]).keeping()
    return address.keeping() if address.steps[:1] == ("home",) else address


@_site("translate.goog")
def _translated(address: Address) -> Address | str:
    """`docs-my--site-org.translate.goog` shows `docs.my-site.org`."""
    name = address.host.removesuffix(".translate.goog")
    host = ".".join(name.replace("--", " ").split("-")).replace(" ", "-").removeprefix("www.")
    original = address.keeping(*(key for key, _ in address.query if not key.startswith("_x_tr_")))
    return address if host.endswith("translate.goog") else identifier_of(original._replace(host=host))


@_site("x.com")
def _x(address: Address) -> Address:
    is_post = address.steps[1:2] == ("status",)
    return address._replace(steps=address.steps[:3]).keeping() if is_post else address.keeping("q")


@_site("reddit.com")
def _reddit(address: Address) -> Address:
    return _page("reddit.com", "/".join(address.steps[:4])) if address.steps[2:3] == ("comments",) else address


@_site("zhihu.com", "juejin.cn", "medium.com", "xiaohongshu.com", "linkedin.com", "weibo.com")
def _posts_with_share_parameters(address: Address) -> Address:
    """A post's path says it all."""
    is_post = len(address.steps) > 1 and "search" not in address.steps and not address.value("id")
    return address.keeping() if is_post else address
