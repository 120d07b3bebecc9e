"""The title in a heading, a list item or a cell, without its numbering, scores and links."""

import re
from functools import lru_cache
from typing import NamedTuple

from netnew.extract.markers import VERDICTS, Markers
from netnew.extract.tree.lines import Statement
from netnew.extract.words import EMOJI, skip_decoration, word_count

_LONGEST = 300
_QUOTED = re.compile(r"[^《“\"]{0,4}(?:《([^》]{2,300})》|[“\"]([^”\"]{8,300})[”\"](?! [a-zA-Z]))")
_RUNS_ON = re.compile(r" ?[a-z一-鿿]| v?\d+\.\d")
_IS_TAG = re.compile(r"[\d.]{1,4}|r/\w+|@[\w.-]+")  # a score, a forum or a handle
_TAGS_BEFORE = re.compile(rf"[\d\W]{{0,30}}[{EMOJI}](?:[^.。:：]|\.\d){{0,80}}")
_END_OF_TITLE = re.compile(
    r"(?=[ —｜。；.?!:：])(?: ?(?:——|—| \| |｜|。|；)|(?<=[a-z)]{3})[.?!] (?=[A-Z])"
    r"|(?<=[a-z\d')?]) (?=An? [A-Z][A-Za-z]+ [a-z])|(?<=\)): |(?<=）)：)"
)
_DANGLING = re.compile(r"(?:[,，(（\[【:：] ?|\s)([^,，(（\[【:：]{1,16}?)(?:是|为|见| is| at)?$")
_TRAILER = re.compile(
    rf"(?:[\s{EMOJI}·|,，、;；:：.。—–(（\[【-]{{1,12}}|[(（\[]?(?<![\d.])\d{{1,2}}(?:\.\d)?/10{{1,2}}[)）\]]?"
    rf"|[⭐★]\ufe0f? ?[\d,.k+]{{1,9}}|\[(?:pdf|video)\]|[(（][\s,，·]{{0,4}}[)）])$"
)
_SCORES = re.compile(r" \+\d{1,6}[⭐★]| \([A-Za-z]{4,9}: ?\d{1,6}[,|][^()]{0,30}\)")
_LABEL_AFTER_STOP = re.compile(r"[.。,，(（|·;；] ?([^\W\d]{2,8})$")
_BRACKETED_ENDING = re.compile(r"[\[【(（]([^\]】)）]{1,20})[\]】)）]$")


class Title(NamedTuple):
    text: str = ""
    end: int = 0  # where the rest of its line starts
    is_marked: bool = False  # its author showed where it ends: a heading, a cell, bold, a link or quotes


@lru_cache(maxsize=4096)
def title_of(statement: Statement, markers: Markers, *, fills_line: bool) -> Title:
    text = statement.text
    start = _after_leading_pointers(statement)
    for span in statement.spans:
        if span.end <= start or span.kind in ("struck", "ticked") or span in statement.label_links:
            continue
        if span.kind == "bold" and span.end < len(text) and _IS_TAG.fullmatch(text, span.start, span.end):
            start = skip_decoration(text, span.end) if span.start <= start else start
            continue
        after = text[span.end : span.end + 40]
        runs_on = _RUNS_ON.match(after) and word_count(text[span.start : span.end]) < 3
        opens = span.start <= start or (span.kind == "bold" and _TAGS_BEFORE.fullmatch(text, 0, span.start))
        if opens and not runs_on and not (fills_line and span.kind == "bold" and word_count(after) >= 2):
            end = _before_pointers(statement, max(start, span.start), span.end)
            return Title(clean(text[max(start, span.start) : end], markers), span.end, True)
        break
    if not fills_line and (quoted := _QUOTED.match(text, start)):
        return Title(clean(quoted[1] or quoted[2], markers), quoted.end(), True)
    end = _before_pointers(statement, start, len(text))
    end = min(end, inline_source(text, markers, start)[0])
    if not fills_line and (stop := _END_OF_TITLE.search(text, start + 1, min(end, start + _LONGEST))):
        end = stop.start()
    elif end < len(text) and (dangling := _DANGLING.search(text[start:end][:_LONGEST].rstrip(" :：(（"))):
        end = start + dangling.start() if markers.of_label(dangling[1]) & {"link", "source"} else end
    if (
        not fills_line
        and end - start > 40
        and word_count(text[start:end]) > 20
        and (colon := re.search("：|: |，", text[start + 8 : end]))
    ):
        end = start + 8 + colon.start()
    return Title(clean(text[start:end], markers), end, fills_line)


def clean(text: str, markers: Markers) -> str:
    text = " ".join(_SCORES.sub("", text[skip_decoration(text) :][:_LONGEST]).split())
    for _ in range(8):
        if text[-1:].isalpha() and not (text[-1] == "k" and text[-2:-1].isdigit()):
            break
        trailer = _TRAILER.search(text, max(0, len(text) - 24))
        if not trailer and not (bracketed_verdict(text, markers) and (trailer := _BRACKETED_ENDING.search(text))):
            break
        text = text[: trailer.start()]
    return text


def inline_source(text: str, markers: Markers, start: int = 0) -> tuple[int, int]:
    """Where the label and its value start, in a line that ends `… Source: Reuters`; else the line's end."""
    colon = max(text.rfind(": "), text.rfind("："))
    label = colon > start and _LABEL_AFTER_STOP.search(text, max(start, colon - 12), colon)
    return (label.start(), colon + 1) if label and "source" in markers.of_label(label[1]) else (len(text), len(text))


def bracketed_verdict(text: str, markers: Markers) -> frozenset[str]:
    """The verdict in an ending such as `(unverified)`."""
    ending = text.endswith(("]", "】", ")", "）")) and _BRACKETED_ENDING.search(text, max(0, len(text) - 24))
    return markers.of_label(ending[1]) & VERDICTS if ending else frozenset()


def _after_leading_pointers(statement: Statement) -> int:
    start = skip_decoration(statement.text, statement.value_start)
    for cut_start, cut_end in statement.cuts:
        if cut_end > start and not statement.text[start:cut_start].strip(" [(（【"):
            start = skip_decoration(
                statement.text, cut_end + (statement.text[cut_end : cut_end + 1] in tuple("])）】"))
            )
    return start


def _before_pointers(statement: Statement, start: int, end: int) -> int:
    return next((cut for cut, _ in statement.cuts if start < cut < end), end)
