"""How a document words its entries, and an item worded in the same way."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Self, TypeVar

from netnew.core.markup import escape_markdown
from netnew.draft.items import Item

_T = TypeVar("_T")
_PLAIN, _BOLD, _LINKED = "{title}", "**{title}**", "[{title}]({url})"
_TARGET = r"\([^()\s]{1,2000}(?: \"[^\"]{0,200}\")?\)"
_FRAMES = {
    "[**{title}**]({url})": re.compile(rf"\[\*\*(?P<title>.{{1,400}}?)\*\*\]{_TARGET}"),
    "**[{title}]({url})**": re.compile(rf"\*\*\[(?P<title>.{{1,400}}?)\]{_TARGET}\*\*"),
    _BOLD: re.compile(r"\*\*(?P<title>.{1,400}?)\*\*"),
    _LINKED: re.compile(rf"\[(?!\[)(?P<title>(?:\\.|[^\]\\]){{1,400}})\]{_TARGET}"),
}
_REFERENCE = re.compile(
    r"(?P<lead> ?[（(【<]| ?\[(?=\[|arxiv[: ]*\d[^\]]{0,20}\](?!\())|[,:] |[，：]| [—–·-] | |^)"
    rf"(?:(?<!!)\[(?P<label>[^\[\]]{{1,24}})\]{_TARGET}"
    r"|(?P<prefix>arxiv[:： ]{0,2})\d{4}\.\d{4,5}(?:v\d+)?|https?://[!-(*-;=?-~]+)[）)】>\]]?",
    re.IGNORECASE,
)
_SEPARATOR = re.compile(r"(?:：|: |\. | ?—— ?| [—–·-] )(?=\S)")
_NEXT_LINE = re.compile(r"(?:  |\\|<br ?/?>)?\n(?:[ \t]*(?P<bullet>[-*+] ))?")
_CLOSING = {"(": ")", "（": "）", "[": "]", "【": "】", "<": ">"}
_SPELLINGS = {"arxiv": "arXiv:{}", "doi": "DOI:{}", "cve": "{}", "ietf": "IETF {}"}
_LABELS_OF_ANY_LINK = ("link", "url", "source", "链接", "原文", "来源")


@dataclass(frozen=True)
class Reference:
    """How an entry whose title is not a link says where the item is."""

    lead: str = " "  # what comes before it, with any opening bracket
    label: str | None = None  # of a link, as in [pdf](…)
    prefix: str | None = None  # of an id, as in arXiv:3103.00560. With neither, it is a bare address.

    def can_write(self, item: Item) -> bool:
        return bool(item.link) and (not self.prefix or item.linked_identifier == item.citable)

    def of(self, item: Item) -> str:
        """Without its lead and brackets."""
        if self.prefix and item.citable:
            return spelled(item.citable, self.prefix)
        if not self.label:
            return item.link or ""
        scheme, _, number = (item.linked_identifier or "").partition(":")
        if scheme == "arxiv" and re.search(r"\d", self.label):
            return f"[arXiv:{number}]({item.link})"
        if scheme == "arxiv" and self.label.lower() == "pdf":
            return f"[{self.label}](https://arxiv.org/pdf/{number})"
        is_apt = self.label.lower() in _LABELS_OF_ANY_LINK or (
            scheme == "arxiv" and self.label.lower() in ("paper", "arxiv", "abs", "论文")
        )
        return f"[{self.label if is_apt else 'link' if self.label.isascii() else '链接'}]({item.link})"

    def around(self, reference: str) -> str:
        return self.lead + reference + _CLOSING.get(self.lead[-1:], "")


@dataclass(frozen=True)
class Style:
    frame: str = _LINKED  # around the title
    stop: str = ""  # after the title, inside its frame
    reference: Reference | None = None
    separator: str | None = None  # before the key point
    line_break: str | None = None  # after the title, where all else stands on a second line

    @classmethod
    def of(cls, entry: str) -> "Style":
        """`entry` is a list item's markdown, without its bullet or number."""
        framed = ((frame, match) for frame, pattern in _FRAMES.items() if (match := pattern.match(entry)))
        frame, title = next(framed, (_PLAIN, None))
        title_end = title.end() if title else 0
        cited = None if "{url}" in frame else _REFERENCE.search(entry, title_end)
        separator = _SEPARATOR.match(entry, cited.end() if cited else title_end)
        if cited and not separator and title:
            separator = _SEPARATOR.match(entry, title_end, cited.start())
        next_line = _NEXT_LINE.match(entry, title_end)
        return cls(
            frame,
            "." if title and title["title"].endswith(".") else "",
            Reference(cited["lead"], cited["label"], cited["prefix"]) if cited else None,
            separator[0] if separator else None,
            next_line[0] if next_line else None,
        )

    @classmethod
    def shared_by(cls, neighbours: list[str], others: list[str], *, in_chinese: bool) -> "Style":
        """What most neighbours do. What they do not show, the document's other entries may."""
        near, far = [cls.of(entry) for entry in neighbours], [cls.of(entry) for entry in others]
        models = _with_links(near) or _with_links(far) or near or [cls()]
        frame = _commonest(model.frame for model in models)
        models = [model for model in models if model.frame == frame]
        stop = _commonest(model.stop for model in models)
        separators = [style.separator for style in (*models, *near, *far) if style.separator and style.frame == frame]
        return cls(
            frame,
            stop,
            _commonest(model.reference for model in models),
            separators[0] if separators else " " if stop else "：" if in_chinese else " — ",
            _commonest(model.line_break for model in models),
        )

    def plainest_first(self) -> Iterator[Self]:
        """This style, and then those that show more clearly where a title ends."""
        yield self
        yield replace(self, frame=_BOLD if self.frame == _PLAIN else self.frame, stop="")
        yield replace(self, frame=_LINKED, stop="", reference=None, separator=" — ")

    def marked(self) -> Self:
        return replace(self, frame=_BOLD) if self.frame == _PLAIN else self

    def write(self, item: Item, remark: str | None) -> str:
        """The entry's markdown. `remark` is plain text."""
        reference = self.reference if self.reference and self.reference.can_write(item) else None
        title = self.title(item, is_link=not reference)
        cited = reference.around(reference.of(item)) if reference else ""
        if item.citable and item.citable != item.linked_identifier:
            cited += f" ({spelled(item.citable)})"
        said = escape_markdown(remark).strip() if remark else ""
        if self.line_break and (cited or said):
            return title + self.line_break + " ".join(filter(None, (cited.lstrip(" ,:：，—–·-"), said)))
        separator = self.separator or " "
        return title + cited + (separator + said if said else "")

    def title(self, item: Item, *, is_link: bool) -> str:
        title = escape_markdown(item.title).strip()
        takes_stop = title[-1:].isascii() and not title.endswith((".", "?", "!"))
        title += self.stop if takes_stop else ""
        # A bold title cannot end in `\*`, which would join the stars that close it.
        title = re.sub(r"\\\*$", "&#42;", title)
        if not (is_link and item.link):
            return (_PLAIN if self.frame == _PLAIN else _BOLD).format(title=title)
        frame = {_PLAIN: _LINKED, _BOLD: "**[{title}]({url})**"}.get(self.frame, self.frame)
        return frame.format(title=title, url=item.link)


def spelled(identifier: str, arxiv_prefix: str | None = None) -> str:
    """An arXiv id, DOI, CVE or IETF draft, as people write it."""
    scheme, _, name = identifier.partition(":")
    if scheme == "arxiv" and arxiv_prefix:
        return arxiv_prefix + name
    return _SPELLINGS[scheme].format(name.upper() if scheme == "cve" else escape_markdown(name))


def _with_links(styles: list[Style]) -> list[Style]:
    return [style for style in styles if style.reference or "{url}" in style.frame]


def _commonest(values: Iterable[_T]) -> _T:
    return Counter(values).most_common(1)[0][0]
