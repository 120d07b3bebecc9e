"""What release 0.1 called a link. Teams' corrections, waivers and marks hold those keys, so this must never change."""

import re
from urllib.parse import parse_qsl, unquote, urlsplit

_NEW_STYLE = r"\d\d(?:0[1-9]|1[0-2])\.\d{4,5}"
_CITED = re.compile(
    rf"xiv[^?#]{{0,40}}?(?:(?<=/)|(?<=xiv[.:]))(?:{_NEW_STYLE}|[a-z]{{2,8}}(?:-[a-z]{{2,4}})?(?:\.[a-z]{{2}})?/\d{{7}})(?!\d)"
    rf"|/papers?/{_NEW_STYLE}(?!\d)|doi\.org/10\.48550"
    r"|(?:doi\.org|/doi(?:/abs|/full|/e?pdf)?|springer\.com/(?:article|chapter))/(?P<doi>10\.\d{4,9}/[-\w.;()/:+]{1,200})"
    r"|(?:cve\.org|mitre\.org|nist\.gov)/.{0,40}?cve-\d|ietf\.org/.{0,40}?draft-",
    re.IGNORECASE | re.ASCII,
)
_TRACKING = re.compile(
    r"utm_.*|ref(_\w+|errer)?|source|src|from|via|spm|scm|(fb|g|ms|y)clid|mc_[ce]id|igshid|si|share\w*|smid|"
    r"cmpid|ocid|mod|mbid|guccounter|rss|amp|syn-.*|_hs\w+|triedredirect|unlocked_article_code|accesstoken|vd_source|chksm|scene"
)
_HOST_PREFIX = re.compile(r"^(?:www\d?|m|mobile|amp|old)\.(?=.*\.)")
_SAME_HOST = {"twitter.com": "x.com", "hf.co": "huggingface.co", "hf-mirror.com": "huggingface.co"}
_ARCHIVED = re.compile(r"https?://(?:web\.archive\.org/web|archive\.\w{2,5})/\w{1,20}/(https?://.+)")
_GITHUB_PAGES = {"topics", "trending", "orgs", "features", "blog", "search", "marketplace", "sponsors", "advisories"}
_HUGGING_FACE_PAGES = {"blog", "papers", "docs", "collections", "posts", "learn", "models", "organizations"}


def former_identifier(url: str) -> str | None:
    """None for an arXiv id, a CVE or an IETF draft, whose keys have not changed."""
    if cited := _CITED.search(unquote(url)):
        return former_doi(cited["doi"]) if cited["doi"] else None
    try:
        return _former_address(archived[1] if (archived := _ARCHIVED.fullmatch(url)) else url)
    except ValueError:
        return None


def former_doi(written: str) -> str:
    return "doi:" + re.split(r"[<\[]", written)[0].rstrip(".,;:!?'*_(").lower().removesuffix(".pdf").rstrip("/")


def _former_address(url: str) -> str:
    parts = urlsplit(url)
    port = "" if parts.port in (None, 80, 443) else f":{parts.port}"
    host = _HOST_PREFIX.sub("", (parts.hostname or "").rstrip("."))
    host = _SAME_HOST.get(host, host)
    steps = [step for step in unquote(parts.path).split("/") if step]
    if project := _former_project(host, [step.lower() for step in steps]):
        return project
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
    return f"url:{address}#{parts.fragment}" if parts.fragment.startswith(("/", "!")) else f"url:{address}"


def _former_project(host: str, steps: list[str]) -> str | None:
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
