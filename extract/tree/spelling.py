"""Markdown as people type it, respelled line for line so that a CommonMark parser reads what they meant."""

import re

# Each pattern starts at a literal, such as a line feed, which is many times faster than one that starts at ^.
_OPENING = re.compile(  # most lines open with none of these, which their first character shows
    r"\n(?![\nA-HJ-UWYZa-z|])(?:(?P<bullet>[ \t]{0,3}+)"
    r"(?:[ \t]{0,16}+(?:[•●◆▪■◦‣・·✺✦✧❖►▸➤]|[–—－](?= ))|[-*+](?= {5}))[ \t]{0,8}"
    r"|(?P<number> {0,8}+)(?:[(（]?\d{1,3}(?:[、．）]|\\?[.)](?= )|\.(?=[一-鿿\[*《]))"
    r"|[①-⑳❶-❿]|[IVX]{1,4}\.(?= \[)) {0,8}"
    r"|(?P<heading>#{2,6}+)(?=\S))"
)
_BOLD = re.compile(r"\*\*([^*\n]{1,400}+)\*\*")
_ADDRESS_WITH_SPACES = re.compile(r"\]\(https?://[^\s()]{1,1000}+ (?![\"'(])(?:[^()\n\"]|\([^()\n]{0,80}+\)){1,300}+\)")
_SPACE_BEFORE_ADDRESS = re.compile(r"\](?<![\d\]]\]) ?[(（](https?://[^\s()（）]{1,2000}+)[)）]")
_BRACKETED_LINK = re.compile(r"\[\[([^\[\]\n]{1,300}+)\]\]\((?=http)")  # not a link to a page of a wiki
_LINK_TO_NOWHERE = re.compile(r"\[([^\[\]\n]{1,400}+)\]\(#\)")  # a template's, for a title with no address
_FENCE = r"\n[ \t>]{0,40}+(?:[-*+] )?(?P<fence>`{3,}+(?=[^`\n]*+(?:\n|$))|~{3,}+)"
_CODE_OR_COMMENT = re.compile(rf"{_FENCE}|`[^`\n]{{1,500}}+`|<!--|%%|\n(?:[ \t]{{0,40}}+:LOGBOOK:|\[(?://|comment)\]:)")
_COMMENT_ENDS = {"<!--": "-->", "%%": "%%", ":LOGBOOK:": ":END:", "[//]:": "\n", "[comment]:": "\n"}
# One character is found far faster than several.
_RAREST_SIGNS = {"<!--": "!", "%%": "%", ":LOGBOOK:": "K", "[//]:": "[", "[comment]:": "[", "```": "`", "~~~": "~"}
_SPEAKER = re.compile(r"(\n[>“\"「][^\n]*+\n{1,2}+(?:> ?)?)[–—―] ")  # a dash under a quotation is no bullet
_EMBED = re.compile(r"\{\{[a-z]{3,10} (?::[\w-]{1,20}, ?)?(http[^\s{}]{1,2000}+)\}\}")  # Logseq's video or tweet
# For a site's generator: Hugo's shortcode, Liquid's tag on a line of its own, or the attributes that end a line.
_SITE_TAG = re.compile(
    r"\{(?<!`.)(?:\{[<%][^{}\n]{1,400}+\}\}|%(?<=\n..)[^{}\n]{1,400}+\}|[#:.][\w .#=\"-]{1,80}+\}(?=\n|$))"
)
_ADDRESS = re.compile(r"https?://[^\s\"'<>]++")
_BLOCK_REFERENCE = re.compile(r"\(\([\da-f-]{36}\)\)")  # Logseq's
_NUMBERED_REFERENCE = re.compile(r"\n(?:- )?(\[\d{1,3}\]) [^\n]{0,400}?(https?://[^\s<>)]{1,2000}+)")
_CITATION = re.compile(r"\[(?<=[^\n]{9})\d{1,3}\]")  # inside a line
_CITATION_BESIDE_ANOTHER = re.compile(r"\](?<=\d\])(?=\[\d{1,3}\])")
_FENCED_NOTE = re.compile(r"(\s*+)```(?:markdown|md)\n")


def respell(text: str) -> str:
    """Bullets, numbers, headings, bold and addresses. Every number becomes 1, as only 1 may follow prose.

    One space follows each bullet and number. More would set the item's text as code, or unnest what is under it.
    """
    text = _SPEAKER.sub(r"\1-- ", "\n" + without_comments(_unfenced(text)))
    text = _OPENING.sub(_respelled_opening, text)
    text = _BOLD.sub(lambda match: f"<b>{match[1]}</b>", text)
    text = _ADDRESS_WITH_SPACES.sub(lambda match: match[0][:-1].rstrip().replace(" ", "%20") + ")", text)
    if "] (http" in text or "]（http" in text:
        text = _SPACE_BEFORE_ADDRESS.sub(r"](\1)", text)
    if "((" in text:
        text = _BLOCK_REFERENCE.sub("", text)
    if "](#)" in text:
        text = _LINK_TO_NOWHERE.sub(r"<b>\1</b>", text)
    text = _BRACKETED_LINK.sub(r"[\1](", text)
    if "{" in text:
        text = _EMBED.sub(r"\1", _SITE_TAG.sub(lambda tag: " ".join(_ADDRESS.findall(tag[0])), text))
    return _with_references_linked(text)[1:]


def _respelled_opening(opening: re.Match[str]) -> str:
    if opening["heading"]:
        return f"{opening[0]} "
    return f"\n{opening['number']}1. " if opening["bullet"] is None else "\n" + " " * len(opening["bullet"]) + "- "


def _unfenced(text: str) -> str:
    """A model may hand in its whole note as one block of code."""
    opening = _FENCED_NOTE.match(text)
    if not opening or not text.rstrip().endswith("\n```"):
        return text
    return opening[1] + "\n" + text[opening.end() :].rstrip().removesuffix("```")


def _with_references_linked(text: str) -> str:
    """`[2]` in the text links to the address that a list of references gives for it."""
    references = _NUMBERED_REFERENCE.findall(text)
    if not references or len(dict(references)) < len(references):  # numbers that repeat are scores
        return text
    cited = set(_CITATION.findall(text))
    definitions = "".join(f"\n\n{number}: {address.rstrip('.,;')}" for number, address in references if number in cited)
    return _CITATION_BESIDE_ANOTHER.sub("] ", text) + definitions if definitions else text


def without_comments(text: str) -> str:
    """Drops HTML's and Obsidian's comments, and a fence that never closes, which would hide the rest of the note."""
    if not any(sign in text and opening in text for opening, sign in _RAREST_SIGNS.items()):
        return text
    text = "\n" + text
    kept, copied, position = [], 0, 0
    unclosed: set[str] = set()  # remembered, so that no search runs to the end twice
    while opening := _CODE_OR_COMMENT.search(text, position):
        position = opening.end()
        mark = opening["fence"] or opening[0].strip()
        if opening["fence"] or mark in _COMMENT_ENDS:
            end = None if mark in unclosed else _end_of(mark, text, position)
            start = opening.end() - len(mark)
            if end is None:
                unclosed.add(mark)
            if end is None and opening["fence"]:
                kept.append(text[copied:start])
                copied = position
            elif end and not opening["fence"]:
                kept += [text[copied:start], "\n" * text.count("\n", start, end)]
                copied = end
            position = end or position
    return "".join([*kept, text[copied:]])[1:]


def _end_of(mark: str, text: str, start: int) -> int | None:
    if mark in _COMMENT_ENDS:
        found = text.find(_COMMENT_ENDS[mark], start)
        return found + len(_COMMENT_ENDS[mark]) if found >= 0 else None
    closing = re.compile(rf"\n[ \t>]*+{mark[0]}{{{len(mark)},}}+[ \t]*+(?=\n|$)").search(text, start)
    return closing.end() if closing else None
