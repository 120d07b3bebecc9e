"""Finds what a piece of text points at: arXiv ids, DOIs, CVEs, IETF drafts and web addresses."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import unquote

from netnew.extract.fields.urls import web_identifier

SCHEMES = ("arxiv", "doi", "cve", "ietf", "hf", "github", "url")  # strongest first
CITABLE = SCHEMES[:4]

_FLAGS = re.IGNORECASE | re.ASCII
_NEW_STYLE = r"\d\d(?:0[1-9]|1[0-2])\.\d{4,5}"
_OLD_STYLE = r"[a-z]{2,8}(?:-[a-z]{2,4})?(?:\.[a-z]{2})?/\d{7}"
_ARXIV = rf"(?P<arxiv>{_NEW_STYLE}|{_OLD_STYLE})(?:v\d{{1,3}})?(?!\d)"
_DOI = r"(?P<doi>10\.\d{4,9}/[-\w.;()/:+]{1,200})"
_CVE = r"(?P<cve>cve[-‑–_ ]\d{4}[-‑–_ ]\d{4,7})(?!\d)"
_DRAFT = r"(?P<ietf>draft(?:-[a-z0-9]{1,30}){2,16})"
# Chinese belongs to an address only where it starts a step of the path, as in a wiki's.
_URL = (
    r"(?P<url>(?:https?://|www\.|(?:arxiv\.org|github\.com|huggingface\.co|doi\.org)/)"
    r"(?:[!#-;=?-\[\]_a-z~]|(?<=wiki/|item/)[一-鿿]{1,40}){1,2000})"
)
_IN_TEXT = re.compile(
    rf"(?=[hwagd1c])(?<![a-z0-9])(?:{_URL}"
    rf"|(?:arxiv(?:[ _-]?(?:id|preprint|号|编号))?|abs)[ :：·./#_(（\[-]{{0,4}}(?:arxiv:)?{_ARXIV}"
    rf"|(?:doi[ :：]{{0,3}})?{_DOI}|{_CVE}|(?<![-/]){_DRAFT})",
    _FLAGS,
)
_HINTS = ("http", "www.", ".com/", ".co/", "xiv", "abs/", "10.", "cve", "draft-")
_BARE_HINT = re.compile(r"\.\d\d\d\d", re.ASCII)
_BARE = re.compile(rf"(?=\d)(?<![\w.$/-])(?P<arxiv>{_NEW_STYLE})(?:v\d{{1,3}})?(?!\w|\.\d)", _FLAGS)
_OPENS_LINE = re.compile(r"\W{0,8}(?:\[[^\]]{1,12}\] ?|\d{1,3}[.)、] )?\W{0,4}")
_TITLE_FOLLOWS = re.compile(r"\W{0,4}$|[ :：·|—–-]{1,4}[^\sa-z\d]|[ :：·|—–-]{1,4}[a-z\d]{1,3}[A-Z]")
_IN_ADDRESS = re.compile(
    rf"xiv[^?#]{{0,40}}?(?:(?<=/)|(?<=xiv[.:])){_ARXIV}|/papers?/(?P<mirrored>{_NEW_STYLE})(?!\d)"
    rf"|(?:doi\.org|/doi(?:/abs|/full|/e?pdf)?|springer\.com/(?:article|chapter))/(?!10\.48550){_DOI}"
    rf"|(?:cve\.org|mitre\.org|nist\.gov)/.{{0,40}}?{_CVE}|ietf\.org/.{{0,40}}?{_DRAFT}",
    _FLAGS,
)
_IN_FILE_NAME = re.compile(r"(?<![\d.])(\d\d(?:0[1-9]|1[0-2]))(?:\.(\d{4,5})|[-_](\d{5}))(?!\d)")


class Pointer(NamedTuple):
    identifier: str
    url: str | None = None
    host: str | None = None
    start: int = 0
    end: int = 0
    is_link: bool = False  # written as a link's target, not spelled out
    former_identifier: str | None = None  # what the first release called it, if that differs

    @property
    def scheme(self) -> str:
        return self.identifier.partition(":")[0]

    @property
    def is_citable(self) -> bool:
        return self.identifier.startswith(CITABLE)


def find_pointers(text: str) -> list[Pointer]:
    """Every identifier that `text` spells out, in order."""
    lowered = text.lower()
    found = []
    for hint in _HINTS:
        if hint in lowered:
            found = list(_spelled_out(text.replace("：//", "://")))
            break
    if "." not in text or not _BARE_HINT.search(text):
        return found
    taken = {pointer.identifier for pointer in found}
    for match in _BARE.finditer(text):
        identifier = _arxiv(match["arxiv"])
        if identifier and identifier not in taken and _stands_as_id(text, match):
            found.append(Pointer(identifier, start=match.start(), end=match.end()))
    return sorted(found, key=lambda pointer: pointer.start)


@lru_cache(maxsize=32768)
def link_pointer(address: str) -> Pointer | None:
    """What a link's destination identifies. A relative link can only carry an arXiv id."""
    address = address.strip()[:2000]
    web = web_identifier(address)
    if not web:
        identifier = None if address.startswith("#") else file_name_identifier(address)
        return Pointer(identifier) if identifier else None
    match = _IN_ADDRESS.search(unquote(address))
    return Pointer((match and _citable(match)) or web[0], address, web[1])


def file_name_identifier(path: str) -> str | None:
    matches = _IN_FILE_NAME.finditer(path.rstrip("/").rpartition("/")[2])
    return next(filter(None, (_arxiv(f"{match[1]}.{match[2] or match[3]}") for match in matches)), None)


def _spelled_out(text: str) -> Iterator[Pointer]:
    for match in _IN_TEXT.finditer(text):
        if match["url"]:
            written = _trim(re.split(r"[,;](?=https?:)", match["url"])[0])
            pointer = link_pointer(written if "://" in written else f"https://{written}")
            if pointer:
                yield pointer._replace(start=match.start(), end=match.start() + len(written))
        elif (identifier := _citable(match)) and (not match["ietf"] or _is_draft(match["ietf"], text)):
            end = match.start("doi") + len(_trim(match["doi"])) if match["doi"] else match.end()
            yield Pointer(identifier, start=match.start(), end=end)


def _citable(match: re.Match[str]) -> str | None:
    if number := match["arxiv"] or match.groupdict().get("mirrored"):
        return _arxiv(number)
    if match["doi"]:
        doi = _trim(match["doi"]).lower().removesuffix(".pdf").rstrip("/")
        if doi.startswith("10.48550/arxiv."):
            return _arxiv(re.sub(r"v\d+$", "", doi.removeprefix("10.48550/arxiv.")))
        return f"doi:{doi}"
    if match["cve"]:
        return "cve:" + re.sub(r"[‑–_ ]", "-", match["cve"].lower())
    return "ietf:" + re.sub(r"-\d\d$", "", match["ietf"].lower())


def _arxiv(number: str) -> str | None:
    if "/" in number:
        return "arxiv:" + re.sub(r"\.[a-z]{2}/", "/", number.lower())
    month, _, serial = number.partition(".")
    # Serials grew from four digits to five in January 2015.
    return f"arxiv:{number}" if month >= "0704" and len(serial) == (5 if month >= "1501" else 4) else None


def _is_draft(name: str, text: str) -> bool:
    """Tells an Internet-Draft from a phrase such as draft-then-verify."""
    return bool(
        re.search(r"^draft-i[er]tf-|-\d\d$", name.lower()) or re.search("ietf|internet.draft", text[:500], _FLAGS)
    )


def _stands_as_id(text: str, match: re.Match[str]) -> bool:
    """A bare number is an id in brackets, alone, or before a title; never in running prose."""
    before, after = text[max(0, match.start() - 4) : match.start()].rstrip(), text[match.end() :][:12]
    if before.endswith(tuple("([（【")) and after.lstrip().startswith(tuple(")]）】,，;；·")):
        return True
    return match.start() < 30 and bool(_OPENS_LINE.fullmatch(text, 0, match.start()) and _TITLE_FOLLOWS.match(after))


def _trim(address: str) -> str:
    """Drops the sentence's punctuation, and brackets that the address did not open."""
    depth = 0
    for bracket in re.finditer(r"[()\[\]]", address):
        depth += 1 if bracket[0] in "([" else -1
        if depth < 0:
            address = address[: bracket.start()]
            break
    return address.rstrip(".,;:!?'*_([")
