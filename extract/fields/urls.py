"""One identifier for every spelling of a web address."""

import re
from functools import cache, lru_cache
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl, unquote, urlsplit

if TYPE_CHECKING:
    from tldextract import TLDExtract

_TRACKING = re.compile(
    r"utm_.*|ref(_\w+|errer)?|source|src|from|via|spm|scm|(fb|g|ms|y)clid|mc_[ce]id|igshid|si|share\w*|smid|"
    r"cmpid|ocid|mod|mbid|guccounter|rss|amp|syn-.*|_hs\w+|triedredirect|unlocked_article_code|accesstoken|vd_source|chksm|scene"
)
_HOST_PREFIX = re.compile(r"^(?:www\d?|m|mobile|amp|old)\.(?=.*\.)")
_SAME_HOST = {"twitter.com": "x.com", "hf.co": "huggingface.co", "hf-mirror.com": "huggingface.co"}
_ARCHIVED = re.compile(r"https?://(?:web\.archive\.org/web|archive\.\w{2,5})/\w{1,20}/(https?://.+)")
_GITHUB_PAGES = {"topics", "trending", "orgs", "features", "blog", "search", "marketplace", "sponsors", "advisories"}
_HUGGING_FACE_PAGES = {"blog", "papers", "docs", "collections", "posts", "learn", "models", "organizations"}


def web_identifier(url: str) -> tuple[str, str] | None:
    """The `hf:`, `github:` or `url:` identifier of an http(s) address, and its host."""
    if archived := _ARCHIVED.fullmatch(url):
        url = archived[1]
    try:
        parts = urlsplit(url)
        port = "" if parts.port in (None, 80, 443) else f":{parts.port}"
    except ValueError:
        return None
    if parts.scheme not in ("http", "https") or "." not in (parts.hostname or ""):
        return None
    host = _HOST_PREFIX.sub("", (parts.hostname or "").rstrip("."))
    host = _SAME_HOST.get(host, host)
    steps = [step for step in unquote(parts.path).split("/") if step]
    if project := _project(host, [step.lower() for step in steps]):
        return project, host
    if steps and steps[-1].lower() in ("index.html", "index.htm", "index.php", "amp"):
        steps.pop()
    query = sorted(pair for pair in parse_qsl(parts.query) if not _TRACKING.fullmatch(pair[0].lower()))
    if host == "youtu.be" and steps:
        host, steps, query = "youtube.com", ["watch"], [("v", steps[0])]
    elif host in ("youtube.com", "x.com"):
        query = [pair for pair in query if pair[0] in ("v", "list")]
    elif host == "reddit.com" and steps[2:3] == ["comments"]:
        steps = steps[:4]
    address = "/".join([host + port, *steps])
    if query:
        address += "?" + "&".join(f"{key}={value}" for key, value in query)
    if parts.fragment.startswith(("/", "!")):  # a single-page site's route
        address += "#" + parts.fragment
    return f"url:{address}", host


@lru_cache(maxsize=8192)
def site_of(host: str) -> str:
    """The domain that someone registered: `blog.example.co.uk` is `example.co.uk`."""
    return _suffix_list()(host).top_domain_under_public_suffix or host


@cache
def _suffix_list() -> "TLDExtract":
    from tldextract import TLDExtract  # slow to import, and most commands never need it

    return TLDExtract(suffix_list_urls=(), cache_dir=None, include_psl_private_domains=True)


def _project(host: str, steps: list[str]) -> str | None:
    if len(steps) < 2:
        return None
    if host == "huggingface.co" and steps[0] not in _HUGGING_FACE_PAGES:
        length = 3 if steps[0] in ("datasets", "spaces") else 2
        return "hf:" + "/".join(steps[: length + 2 if "discussions" in steps[length:] else length])
    if host == "github.com" and steps[0] not in _GITHUB_PAGES:
        owner, name, *rest = steps
        if rest[:1] in (["pull"], ["issues"], ["discussions"], ["commit"]):
            rest = rest[:2]
        elif rest[:1] in (["tree"], ["blob"]) and rest[2:] in ([], ["readme.md"]):
            rest = []
        return "github:" + "/".join([owner, name.removesuffix(".git"), *rest])
    return None
