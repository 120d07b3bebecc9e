"""The identifiers that people cite: arXiv ids, DOIs, CVEs, and the IETF's drafts and RFCs."""

import re

from netnew.extract.fields.sites import anthology_identifier

NEW_STYLE = r"\d\d(?:0[1-9]|1[0-2])\.\d{4,5}"
OLD_STYLE = r"[a-z]{1,8}(?:-[a-z]{2,4})?(?:\.[a-z-]{2,9})?/\d{7}"
# What a SICI, the DOI of many older articles, has besides: 49:8<693::AID-ASI4>3.0.CO;2-#
SICI_PART = r"<[\w.-]{0,12}::?[\w.:-]{1,40}>|\[[\w.-]{1,12}:[\w:]{1,12}\]|(?<=CO;2-)#"
ARXIV = rf"(?P<arxiv>{NEW_STYLE}|{OLD_STYLE})(?:v\d{{1,3}})?(?!\d)"
DOI = rf"(?P<doi>10\.\d{{4,9}}/(?:[-\w.;()/:+]|{SICI_PART}){{1,200}})"
CVE = r"(?P<cve>cve[-‑–_ ]\d{4}[-‑–_ ]\d{4,7})(?!\d)"
DRAFT = r"(?P<ietf>draft(?:-[a-z0-9]{1,30}){2,16})"

_VIEW_OF_A_PAPER = re.compile(
    r"(?:/(?:abstract|full|fulltext(?:\.html)?|e?pdf|meta|html|(?:figure|table)s?/\d+|metrics)|\.pdf|/)+$"
)
_PREPRINT_VERSION = re.compile(r"^(10\.(?:1101|64898)/[\d.]+\d)(?:v\d+)?(?:\.[a-z.+-]+)?$")
_OXFORD_PAGE_NUMBER = re.compile(r"^(10\.1093/[a-z]+/[a-z]+\d+)/\d{6,}(?:/.*)?$")


def citable_identifier(match: re.Match[str]) -> str | None:
    """From a match of any of the patterns above."""
    kind = match.lastgroup or ""
    written = match[kind].lower()
    if kind == "doi":
        return _doi(without_punctuation(written))
    if kind == "cve":
        return "cve:" + re.sub(r"[‑–_ ]", "-", written)
    if kind == "ietf":
        return "ietf:" + re.sub(r"-\d\d$", "", written)
    return f"ietf:rfc{int(written)}" if kind == "rfc" else arxiv_identifier(written)


def arxiv_identifier(number: str) -> str | None:
    if "/" in number:
        return "arxiv:" + re.sub(r"\.[a-z-]+/", "/", number.lower())
    month, _, serial = number.partition(".")
    # Serials grew from four digits to five in January 2015.
    return f"arxiv:{number}" if month >= "0704" and len(serial) == (5 if month >= "1501" else 4) else None


def without_punctuation(address: str) -> str:
    """Drops the sentence's punctuation, and brackets that the address did not open."""
    depth = 0
    for bracket in re.finditer(r"[()\[\]]", address):
        depth += 1 if bracket[0] in "([" else -1
        if depth < 0:
            address = address[: bracket.start()]
            break
    return address.rstrip(".,;:!?'*_([")


def _doi(doi: str) -> str | None:
    doi = _OXFORD_PAGE_NUMBER.sub(r"\1", _PREPRINT_VERSION.sub(r"\1", _VIEW_OF_A_PAPER.sub("", doi)))
    prefix, _, name = doi.partition("/")
    if prefix == "10.48550" and name.startswith("arxiv."):
        return arxiv_identifier(re.sub(r"v\d+$", "", name.removeprefix("arxiv.")))
    if prefix == "10.17487" and re.fullmatch(r"rfc\d{1,5}", name):
        return f"ietf:rfc{int(name[3:])}"
    if prefix == "10.1038" and name.startswith("d4"):  # Nature's news
        return f"url:nature.com/articles/{name}"
    if prefix in ("10.18653", "10.3115") and (paper := anthology_identifier(name.removeprefix("v1/"))):
        return paper
    return f"doi:{doi}" if name else None
