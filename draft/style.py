"""How a document words its entries, and an item worded in the same way."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Self, TypeVar

from netnew.core.markup import escape_markdown
from netnew.core.text import one_line
from netnew.draft.items import Item

_T = TypeVar("_T")
_PLAIN, _BOLD, _LINKED = "{title}", "**{title}**", "[{title}]({url})"
_TARGET = r"(?:\((?:[^()\s]|\([^()\s]*\)){1,2000}(?: \"[^\"]{0,200}\")?\)|\[[\w-]{1,40}\])"
ARXIV_NUMBER = re.compile(r"\d{4}\.\d{4,5}(?:v\d+)?")
_FRAMES = {
    "[**{title}**]({url})": re.compile(rf"\[\*\*(?P<title>.{{1,400}}?)\*\*\]{_TARGET}"),
    "**[{title}]({url})**": re.compile(rf"\*\*\[(?P<title>.{{1,400}}?)\]{_TARGET}\*\*"),
    _BOLD: re.compile(r"\*\*(?P<title>.{1,400}?)\*\*"),
    _LINKED: re.compile(rf"\[(?!\[)(?P<title>(?:\\.|[^\]\\]){{1,400}})\]{_TARGET}"),
    "*{title}*": re.compile(r"\*(?P<title>[^*\n]{1,400})\*"),
    "《{title}》": re.compile(r"《(?P<title>.{1,400}?)》"),
    "“{title}”": re.compile(r"“(?P<title>.{1,400}?)”"),
    '"{title}"': re.compile(r'"(?P<title>.{1,400}?)"'),
}
# What only the document's owner knows: a date, a venue, a register's number or an emoji before the title.
_TAGS = re.compile(
    r"(?:(?:(?P<bold>\*\*|)(?:[(（【\[](?!arxiv)[^\[\]()（）]{1,24}[)）】\]](?![(\[])"
    r"|\d{4}[-./]\d\d(?:[-./]\d\d)?(?!\d)|(?:[CDOT]-?|P0 ?#)\d{1,5}\b[:.]?)(?P=bold)"
    r"|[\u2600-\u2bff\ufe0f\U0001f300-\U0001faff])[ :：.]*)*",
    re.IGNORECASE,
)
_REFERENCE = re.compile(
    r"(?P<lead>(?<!\]) ?[（(【<]|\s[（(【<]| ?\[(?=\[|arxiv[: ]*\d[^\]]{0,20}\](?!\())|[,:] |[，：]| [—–·-] | |^)"
    rf"(?:(?<!!)\[(?P<label>\[[^\[\]]{{1,24}}\]|[^\[\]]{{1,24}})\]{_TARGET}"
    r"|(?P<prefix>arxiv[:： ]{0,2})\d{4}\.\d{4,5}(?:v\d+)?|https?://[!-(*-;=?-~]+)[）)】>\]]?",
    re.IGNORECASE,
)
_SEPARATOR = re.compile(r"(?:：|: |\. | ?—— ?| [—–·-] )(?=\S)")
_NEXT_LINE = re.compile(r"(?P<end>(?:  |\\|<br ?/?>)\n|\n\n|\n(?=[ \t]|[-*+] ))(?:[ \t]*(?P<bullet>[-*+] ))?")
_FIELD = re.compile(r"\n[ \t]*(?:[-*+] )?(?P<name>\**[\w ]{1,16}\**[:：]\** ?)$")  # as in `- Link: `
_BEFORE_TITLE = re.compile(r"(?:[:：] ?| [—–·|-] | )(?=[^\s\[(（]|\[)")
_CLOSING = {"(": ")", "（": "）", "[": "]", "【": "】", "<": ">"}
_SPELLINGS = {"arxiv": "arXiv:{}", "doi": "DOI:{}", "cve": "{}", "ietf": "IETF {}"}
_LABELS_OF_ANY_LINK = ("link", "url", "source", "链接", "原文", "来源")
_LABELS_OF_A_PAPER = ("paper", "arxiv", "abs", "论文")


@dataclass(frozen=True)
class Reference:
    """How an entry whose title is not a link says where the item is."""

    lead: str = " "  # what comes before it, with any opening bracket
    label: str | None = None  # of a link, as in [pdf](…)
    prefix: str | None = None  # of an id, as in arXiv:3103.00560. With neither, it is a bare address.
    is_field: bool = False  # it has a line of its own, and `lead` is that line's name
    before_title: str | None = None  # what follows it, where it opens the entry

    def can_write(self, item: Item) -> bool:
        return bool(item.link) and (not self.prefix or item.linked_identifier == item.citable)

    def of(self, item: Item) -> str:
        """Without its lead and brackets."""
        if self.prefix and item.citable:
            return spelled(item.citable, self.prefix)
        if not self.label:
            return item.link or ""
        scheme, _, number = (item.linked_identifier or "").partition(":")
        word = self.label.strip("[]")
        if scheme == "arxiv" and ARXIV_NUMBER.search(word):
            return f"[{ARXIV_NUMBER.sub(number, self.label)}]({item.link})"
        if scheme == "arxiv" and word.lower() == "pdf":
            return f"[{self.label}](https://arxiv.org/pdf/{number})"
        is_apt = word.lower() in _LABELS_OF_ANY_LINK or (scheme == "arxiv" and word.lower() in _LABELS_OF_A_PAPER)
        label = self.label if is_apt else self.label.replace(word, "link" if word.isascii() else "链接")
        return f"[{label}]({item.link})"

    def around(self, reference: str) -> str:
        return self.lead + reference + _CLOSING.get(self.lead[-1:], "")


@dataclass(frozen=True)
class Style:
    frame: str = _LINKED  # around the title
    stop: str | None = ""  # after the title, inside its frame; None if this title could have none
    reference: Reference | None = None
    separator: str | None = None  # before the key point
    line_break: str | None = None  # after the title, where all else stands on a second line

    @classmethod
    def of(cls, entry: str) -> "Style":
        """`entry` is a list item's markdown, without its bullet or number."""
        opening = _REFERENCE.match(entry)
        is_id = opening and (not opening["label"] or ARXIV_NUMBER.search(opening["label"]))
        if opening and is_id and (gap := _BEFORE_TITLE.match(entry, opening.end())):
            reference = Reference(opening["lead"], opening["label"], opening["prefix"], before_title=gap[0])
            return replace(cls._titled(entry[gap.end() :]), reference=reference)
        return cls._titled(_TAGS.sub("", entry, count=1))

    @classmethod
    def _titled(cls, entry: str) -> "Style":
        framed = ((frame, match) for frame, pattern in _FRAMES.items() if (match := pattern.match(entry)))
        frame, title = next(framed, (_PLAIN, None))
        title_end = title.end() if title else 0
        cited = None if "{url}" in frame else _REFERENCE.search(entry, title_end)
        separator = _SEPARATOR.match(entry, cited.end() if cited else title_end)
        if cited and not separator and title:
            separator = _SEPARATOR.match(entry, title_end, cited.start())
        is_cited_below = cited and "\n" in entry[: cited.start()]
        next_line = _NEXT_LINE.search(entry) if is_cited_below and not title else _NEXT_LINE.match(entry, title_end)
        stop = _stop_of(title["title"]) if title else ""
        return cls(
            frame,
            stop,
            _reference_of(cited) if cited else None,
            separator[0] if separator else " " if stop and entry[title_end:].strip() else None,
            next_line["end"] + (next_line["bullet"] or "") if next_line else None,
        )

    @classmethod
    def shared_by(cls, neighbours: list[str], others: list[str], *, in_chinese: bool) -> "Style":
        """What most neighbours do. What they do not show, the document's other entries may."""
        near, far = _styles_of(neighbours), _styles_of(others)
        models = _with_links(near) or _with_links(far) or near or [cls()]
        frame = _commonest(model.frame for model in models)
        models = [model for model in models if model.frame == frame]
        groups = [[style for style in group if style.frame == frame] for group in (models, near, far)]
        stop = _first_shown([[style.stop for style in group] for group in groups]) or ""
        separator = _first_shown([[style.separator for style in group] for group in groups])
        return cls(
            frame,
            stop,
            _commonest(model.reference for model in models),
            separator or (" " if stop else "：" if in_chinese else " — "),
            _commonest(model.line_break for model in models),
        )

    def plainest_first(self) -> Iterator[Self]:
        """This style, and then those that show more clearly where a title ends."""
        yield self
        yield replace(self, frame=self.frame if "{url}" in self.frame else _BOLD, stop="")
        yield replace(self, frame=_LINKED, stop="", reference=None, separator=" — ")

    def marked(self) -> Self:
        return replace(self, frame=_BOLD) if self.frame == _PLAIN else self

    def as_heading(self) -> Self:
        """A heading holds the title alone."""
        has_own_paragraph = (self.line_break or "").startswith("\n\n") or (self.line_break or "").endswith(" ")
        return replace(self, line_break=self.line_break if has_own_paragraph else "\n\n")

    def write(self, item: Item, remark: str | None) -> str:
        """The entry's markdown. `remark` is plain text."""
        reference = self.reference if self.reference and self.reference.can_write(item) else None
        title = self.title(item, is_link=not reference)
        cited = reference.around(reference.of(item)) if reference else ""
        if reference and reference.before_title:
            title, cited = cited + reference.before_title + title, ""
        if item.citable and item.citable != item.linked_identifier:
            cited += f" ({spelled(item.citable)})"
        said = as_markdown(remark) if remark else ""
        if self.line_break and (cited or said):
            between = self.line_break.replace("\n\n-", "\n-") if reference and reference.is_field else " "
            return title + self.line_break + between.join(filter(None, (cited.lstrip(" ,:：，—–·-"), said)))
        separator = self.separator or " "
        return title + cited + (separator + said if said else "")

    def title(self, item: Item, *, is_link: bool) -> str:
        title = as_markdown(item.title)
        title += self.stop if self.stop and _stop_of(title) == "" else ""
        # A bold title cannot end in `\*`, which would join the stars that close it.
        title = re.sub(r"\\\*$", "&#42;", title)
        if not (is_link and item.link):
            return (_BOLD if "{url}" in self.frame else self.frame).format(title=title)
        frame = self.frame if "{url}" in self.frame else self.frame.replace(_PLAIN, _LINKED)
        return frame.format(title=title, url=item.link)


def as_markdown(text: str) -> str:
    """Trimmed first, so that the mark which opens a line is the one that is escaped."""
    return escape_markdown(one_line(text).strip())


def spelled(identifier: str, arxiv_prefix: str | None = None) -> str:
    """An arXiv id, DOI, CVE or IETF draft, as people write it."""
    scheme, _, name = identifier.partition(":")
    if scheme == "arxiv" and arxiv_prefix:
        return arxiv_prefix + name
    return _SPELLINGS[scheme].format(name.upper() if scheme == "cve" else escape_markdown(name))


def _styles_of(entries: list[str]) -> list[Style]:
    """Where papers are cited by their ids, a page has to be linked, and so says nothing of the style."""
    papers = [Style.of(entry) for entry in entries if ARXIV_NUMBER.search(entry)]
    cites_ids = any(style.reference and style.reference.prefix for style in papers)
    return papers if cites_ids else list(map(Style.of, entries))


def _stop_of(title: str) -> str | None:
    if title.endswith("."):
        return "."
    return "" if title[-1:].isascii() and not title.endswith(("?", "!")) else None


def _first_shown(groups: list[list[str | None]]) -> str | None:
    """The commonest value of the first group that has any."""
    shown = ([value for value in group if value is not None] for group in groups)
    return next((_commonest(values) for values in shown if values), None)


def _reference_of(cited: re.Match[str]) -> Reference:
    field = _FIELD.search(cited.string, 0, cited.end("lead"))
    return Reference(field["name"] if field else cited["lead"] or " ", cited["label"], cited["prefix"], bool(field))


def _with_links(styles: list[Style]) -> list[Style]:
    return [style for style in styles if style.reference or "{url}" in style.frame]


def _commonest(values: Iterable[_T]) -> _T:
    return Counter(values).most_common(1)[0][0]
