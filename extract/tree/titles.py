"""The title in a heading, a list item or a cell, without its numbering, tags, scores and links."""

import re
from dataclasses import dataclass
from functools import lru_cache

from netnew.extract.caching import CACHE_SIZE
from netnew.extract.markers import NOTHING, VERDICTS, Markers, Meanings
from netnew.extract.tree.blocks import Span
from netnew.extract.tree.lines import Statement
from netnew.extract.words import (
    EMOJI,
    EMOJI_BY_NAME,
    MONTH,
    has_coined_name,
    is_only_a_date,
    is_repository,
    skip_decoration,
    word_count,
)

_LONGEST = 300
_MOST_OUTLET_WORDS = 3
_MOST_TAG_WORDS = 2
_WORDS_OF_A_DESCRIPTION = 2.5
_WORDS_OF_A_SENTENCE = 12
_MOST_WORDS_BEFORE_A_COLON = 20
_MARKS = ("bold", "link", "wiki")
_STOPS = (".", "。", "!", "！")

_QUOTED = re.compile(r"[^《“\"]{0,4}(?:《([^》]{2,300})》|[“\"]([^”\"]{8,300})[”\"](?! [a-zA-Z]))")
_QUOTED_AFTER_AUTHORS = re.compile(
    r"[^“\"]{0,200}?(?:et al\.?,?|[A-Z]\. [A-Z][a-z]+,|\d{4}\)[.,]?|and [A-Z][a-z]+ [A-Z][a-z]+\."
    r"|[A-Z][^ ,]+, [A-Z][^ ,]+ —)"
    r" [“\"]()([^”\"]{8,300})[”\"]"
)
_QUOTED_BEFORE_ID = re.compile(r" [“\"]([A-Z][^”\"]{12,300})[”\"][ ,(（]{0,3}$")
_RUNS_ON = re.compile(r" ?[a-z一-鿿]| v?\d+\.\d")
# A forum, a date, a tag, a task's state or a byline, which may stand before a title.
_TAG = re.compile(
    r"(?:r/\w+|#[^\W\d][\w/-]*|\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?:\d\d|TODO|DONE|DOING|LATER|NOW|WAITING"
    r"|\[#[ABC]\]|\[![a-z]+\][+-]?|20\d\d[-/.]\d\d|\[[\d/.-]{7,10}\]|\[[a-z-]{2,8}\.[A-Z]{2}\]"
    r"|[\[(（【][A-Za-z]{2,8} ?['’]?(?:20)?\d\d(?: [A-Za-z]{4,9})?[\])）】]|Paper \d\d?[:.])(?![A-Za-z\d-])"
    r"|\[(?:19|20)\d\d(?:\d\d| [A-Za-z]{2,8})?\]"
    r"|论文 ?[\d一二三四五六七八九十]{1,2}[：:]|(?:[A-Z][\w.-]+ ){1,3}\(@\w+\):"
)
# The authors that open a reference: `Lee, A., & Li, B. (2031). `, `Lee et al. 2031. `, `Ann Lee, Bo Li, Cy Dee. `
_AUTHORS = re.compile(
    r"(?:[A-Z][\w'-]+,? (?:[A-Z]\.[ ,&-]{0,4}|et al\.?,? )[^()]{0,200}?\(?(?:19|20)\d\d[a-z]?\)?[.:]"
    r"|(?:[A-Z][\w.-]+ [A-Z][\w-]+, ){2,12}(?:and )?[A-Z][\w.-]+ [A-Z][\w-]+\.) (?=[A-Z][^.]{15})"
)
_BRACKETED_TAG = re.compile(r"[\[【][^\]】]{1,16}[\]】] ?")  # right before a link: `[Video] [Title](…)`
_VERSION = re.compile(r"v\d+(?:\.\d+){1,3}[\w.-]{0,12}")
_SCORE_OR_HANDLE = re.compile(r"[\d.]{1,4}|@[\w.-]+")
_TAG_IN_BOLD = re.compile(r"[\[【][^\]】]{1,32}[\]】]")
_TITLE_FOLLOWS = re.compile(r" [A-Z](?:[\w:-]+ ){2}(?!al\b)[\w-]+")
_REGISTER = re.compile(r"(?:[CDOT]\d{1,5}|P0 ?#\d{1,5})[ .:：]{1,3}")  # a living document's `D7`
_TAGS_BEFORE = re.compile(rf"[\d\W]{{0,30}}[{EMOJI}](?:[^.。:：]|\.\d){{0,80}}")
_SET_APART = re.compile(r"[.。!?！？(（\[【|｜·—–,，-] ?$")
_END_OF_TITLE = re.compile(
    r"(?=[ —｜。；.?!:：,])(?:  (?=[A-Z][a-z])|, (?=[A-Z][\w-]+ et al)| by (?=@|[A-Z][a-z]+ [A-Z][a-z]+[.,] )|"
    r" ?(?:——|—| \| |｜|。|；)|(?<=[a-z)]{3})[.?!] (?=[A-Z])"
    r"|(?<=[a-z\d')?]) (?=An? [A-Z][A-Za-z]+ [a-z])|(?<=\)): |(?<=）)：)"
)
_FIRST_CLAUSE = re.compile("：|: |，")
_DANGLING = re.compile(r"(?:[,，(（\[【:：] ?|\s)([^,，(（\[【:：]{1,16}?)(?:是|为|见| is| at)?$")
_LABEL_IN_ANOTHER_SCRIPT = re.compile(r" ([一-鿿]{2,4})$")
_TRAILER = re.compile(
    rf"(?![A-Za-z])(?:[\s{EMOJI}·|,，、;；:：.。—–(（\[【-]{{1,12}}|[(（\[]?(?<![\d.])\d{{1,2}}(?:\.\d)?/10{{1,2}}[)）\]]?"
    rf"|[⭐★]\ufe0f? ?[\d,.k+]{{1,9}}|\[(?:pdf|video)\]|[(（\[][\s,，·]{{0,4}}[)）\]])$"
)
_OPENING_DAY = re.compile(
    rf"(?i)(?:\d{{4}}[-/.]\d\d?[-/.]\d\d?|{MONTH} \d\d?(?:st|nd|rd|th)?(?:, \d{{4}})?)"
    rf"(?: [-–—|]|:) (?!\d|{MONTH} \d)"  # and not the first of a range
)
_SCORES = re.compile(r" (?:\+\d{1,6}[⭐★]|\([A-Za-z]{4,9}: ?\d{1,6}[,|][^()]{0,30}\))")
_YEAR_AND_VENUE = re.compile(
    r" ?(?:[(（](?:19|20)\d\d[,，] ?[A-Z][^()（）]{1,40}[)）]|\[[A-Z][A-Za-z ]{1,9}['’]? ?(?:20)?\d\d\])$"
)
_COUNT = re.compile(r"[：，,|] ?([^\W\d]{2,9})[:：]? ?\d{1,6}$")  # such as `，评论12`
_NAMED_EMOJI = re.compile(rf"(?: ?{EMOJI_BY_NAME}){{1,9}}$")
_NAME = re.compile(r"([A-Za-z][\w .+-]{1,40}?) ?[(（:：]", re.ASCII)
_DESCRIPTION = re.compile(r"An? |[a-z一-鿿]")
_PREDICATE = re.compile(r"(?:is|are|was|were|has|have|will|now|available|sent|wrote|posts|[a-z]{3,}ed)\b(?!-)")
_HIGHLIGHT = re.compile(r"==(\S[^=]{0,200})==")
_APPOSITION = re.compile(r",(?: an? |$)")
_GOES_ON = re.compile(r" [a-z]+ [a-z]")
_HASHTAGS = re.compile(r"(?: #[^\W\d][\w/-]{0,40}+){1,12}$")
_LABEL_AFTER_STOP = re.compile(r"[.。,，(（|·;；] ?([^\W\d]{2,8})$")
_BRACKETED_OPENING = re.compile(r"[\[【]([^\]】]{1,300})[\]】] ?")
_BRACKETED_ENDING = re.compile(r"[\[【(（]([^\]】)）]{1,20})[\]】)）]$")


@dataclass(slots=True)
class Title:
    text: str = ""
    start: int = 0
    end: int = 0
    is_marked: bool = False  # its author showed where it ends: a heading, a cell, bold, a link or quotes
    is_in_prose: bool = False  # it is the text of a link inside a sentence

    @property
    def rest(self) -> int:
        """Where what the line says of the title starts."""
        return 0 if self.is_in_prose else self.end


UNTITLED = Title()


def title_of(statement: Statement, fills_line: bool) -> Title:
    """The first of: what opens the line in bold or as a link, a link further on, quotes, and the first clause."""
    start = _after_leading_tags(statement)
    return (
        _marked_at(start, statement, fills_line)
        or _linked_after(start, statement, fills_line)
        or (_bold_name(statement) if "field" in statement.meanings else None)
        or (None if fills_line else _quoted_at(start, statement))
        or _plain_from(start, statement, fills_line)
    )


def _after_leading_tags(statement: Statement) -> int:
    text = statement.text
    start = skip_decoration(text, statement.value_start)
    first = statement.spans[0] if statement.spans else None
    if first and first.kind == "link" and first.start == start and not statement.cuts:  # the commonest case
        return start
    for span in statement.spans:
        opens_the_line = span.kind == "bold" and span.start <= start < span.end < len(text)
        if opens_the_line and _is_a_tag(start, span.end, statement):
            start = skip_decoration(text, span.end)
    while (tag := _TAG.match(text, start)) and tag.end() < len(text) and not _is_inside_a_mark(tag.end(), statement):
        start = skip_decoration(text, tag.end())
    if first and first.kind == "link" and _BRACKETED_TAG.fullmatch(text, start, first.start):
        start = first.start
    if statement.cuts and (authors := _AUTHORS.match(text, start, statement.cuts[0][0])):
        start = authors.end()
    for cut_start, cut_end in statement.cuts:
        if cut_end > start and text[start:cut_start].strip(" [(（【").lower() in ("", "via"):
            start = skip_decoration(text, cut_end + text.startswith(("]", ")", "）", "】"), cut_end))
    return start


def _is_a_tag(start: int, end: int, statement: Statement) -> bool:
    """Of bold text: a score or a handle, or words in brackets that a title follows, as in `**[Forum]** Title`."""
    text = statement.text
    if not _TAG_IN_BOLD.fullmatch(text, start, end):
        return bool(_SCORE_OR_HANDLE.fullmatch(text, start, end))
    links = [span for span in statement.spans if span.kind == "link" and span not in statement.label_links]
    is_short = word_count(text[start:end]) <= _MOST_TAG_WORDS
    return any(link.start == end + 1 for link in links) or (is_short and bool(_TITLE_FOLLOWS.match(text, end)))


def _is_inside_a_mark(position: int, statement: Statement) -> bool:
    return any(span.start < position < span.end and span.kind == "link" for span in statement.spans)


def _marked_at(start: int, statement: Statement, fills_line: bool) -> Title | None:
    text = statement.text
    for span in statement.spans:
        if span.end <= start or span.kind not in _MARKS or span in statement.label_links:
            continue
        if span.start > start and not _follows_only_tags(span, text):
            return None
        if span.kind != "link" and _only_tags_a_link(span, statement):
            return None
        after = text[span.end : span.end + 40]
        words = text[span.start : span.end]
        runs_on = _RUNS_ON.match(after) and word_count(words) < 3 and not words.endswith(_STOPS)
        if runs_on or (fills_line and span.kind != "link" and word_count(after) >= 2):
            return None
        start = max(start, span.start)
        end = _before_pointers(statement, start, span.end)
        return Title(clean(text[start:end], statement.markers), start, span.end, True)
    return None


def _only_tags_a_link(span: Span, statement: Statement) -> bool:
    """`**Blog** [Title](…)`, `**Mar 4** - [Title](…)`: a word or two, right before a linked title."""
    link = statement.pointers[0] if statement.pointers else None
    if not link or not link.is_link or link.start < span.end or (link.start, link.end) in statement.cuts:
        return False
    text = statement.text
    tag = text[span.start : span.end]
    is_tag = is_only_a_date(tag) or (word_count(tag) <= _MOST_TAG_WORDS and not has_coined_name(tag))
    if not is_tag or text[span.end : link.start].strip(" :：-–—|｜·"):
        return False
    linked = text[link.start : link.end]
    is_a_figure_for_it = is_repository(linked) and any(word.isdigit() for word in tag.split())  # `**Day 21**`
    return is_a_figure_for_it or word_count(linked) > _MOST_TAG_WORDS


def _follows_only_tags(span: Span, text: str) -> bool:
    return bool(
        _REGISTER.fullmatch(text, 0, span.start)
        or (span.kind == "bold" and _TAGS_BEFORE.fullmatch(text, 0, span.start))
    )


def _linked_after(start: int, statement: Statement, fills_line: bool) -> Title | None:
    """`via Ann, [Title](…)`: the link's text, and not the sentence round it."""
    text = statement.text
    first = next((pointer for pointer in statement.pointers if pointer.end > start), None)
    if not first or not first.is_link or (first.start, first.end) in statement.cuts:
        return None
    before, linked = text[start : first.start], text[first.start : first.end]
    if not fills_line and _VERSION.fullmatch(linked) and 0 < word_count(before) <= _MOST_OUTLET_WORDS:
        return Title(clean(before + linked, statement.markers), first.start, first.end, True, True)  # `Pager [v2.1](…)`
    is_a_citation = before.endswith((". ", "。")) and word_count(linked) <= 2 * _MOST_OUTLET_WORDS
    is_short = is_a_citation or word_count(linked) <= _MOST_OUTLET_WORDS
    is_aside = is_short and word_count(before) > _MOST_WORDS_BEFORE_A_COLON
    names_nothing = bool(word_count(before)) and (not word_count(linked) or bool(_PREDICATE.match(linked)))
    is_one_plain_word = linked.isalpha() and linked.islower() and word_count(before) > 2
    is_one_plain_word &= not _APPOSITION.match(text, first.end)  # that describes a name
    if (
        is_aside
        or names_nothing
        or is_one_plain_word
        or (_names_an_outlet(before, linked) and not _is_in_apposition(before, text[first.end :]))
        or (fills_line and word_count(before) >= word_count(linked))
    ):
        return None
    return Title(clean(linked, statement.markers), first.start, first.end, True, not fills_line)


def _bold_name(statement: Statement) -> Title | None:
    """In `**Bittern**: a tool for backups`, what looks like a field's key is a name, and the rest describes it."""
    name = _NAME.match(statement.text, skip_decoration(statement.text), statement.value_start)
    value = statement.prose()
    if not name or not statement.value.startswith(value[:6]):
        return None
    is_described = _DESCRIPTION.match(value) and word_count(value) >= _WORDS_OF_A_DESCRIPTION
    opens_a_story = word_count(name[1]) > 1 and word_count(value) >= _WORDS_OF_A_SENTENCE
    return Title(name[1], name.start(), statement.value_start, True) if is_described or opens_a_story else None


def _names_an_outlet(before: str, linked: str) -> bool:
    """A few words set apart after a longer title say where it is: `Title. ([The Verge](…))`."""
    words = word_count(linked)
    return words <= _MOST_OUTLET_WORDS and word_count(before) > words + 1 and bool(_SET_APART.search(before[-4:]))


def _is_in_apposition(before: str, after: str) -> bool:
    """`I tried the new profiler, [Pyrite](…), and liked it`"""
    return before.endswith(", ") and after.startswith(", ") and after[2:3].islower()


def _quoted_at(start: int, statement: Statement) -> Title | None:
    text = statement.text
    has_quotes = '"' in text or "“" in text
    ends_in_an_id = has_quotes and statement.cuts and statement.pointers and statement.pointers[0].is_citable
    if ends_in_an_id and (cited := _QUOTED_BEFORE_ID.search(text, start, statement.cuts[0][0])):
        return Title(clean(cited[1], statement.markers), start, cited.end(), True)
    quoted = _QUOTED.match(text, start) or (has_quotes and _QUOTED_AFTER_AUTHORS.match(text, start))
    return Title(clean(quoted[1] or quoted[2], statement.markers), start, quoted.end(), True) if quoted else None


def _plain_from(start: int, statement: Statement, fills_line: bool) -> Title:
    text, markers = statement.text, statement.markers
    end = min(_before_pointers(statement, start, len(text)), inline_source(text, markers, start)[0])
    if fills_line and end < len(text) and _goes_on_after_address(statement, start, end):
        end = len(text)
    if not fills_line and statement.pointers:
        links = (p.start for p in statement.pointers if p.is_link and start < p.start < end)
        end = next((link for link in links if _SET_APART.search(text, max(0, link - 4), link)), end)
    if not fills_line and (stop := _END_OF_TITLE.search(text, start + 1, min(end, start + _LONGEST))):
        end = stop.start()
    elif end < len(text):
        end = start + _before_dangling_label(text[start:end], markers)
    is_rambling = not fills_line and word_count(text[start:end]) > _MOST_WORDS_BEFORE_A_COLON
    if is_rambling and (colon := _FIRST_CLAUSE.search(text, start + 8, end)):
        end = colon.start()
    title = clean(text[start:end], markers)
    is_a_chore = (
        end < len(text) and len(title) < 8 and markers.find("chore", title) == title.lower()
    )  # `read https://…`
    return Title("" if is_a_chore else title, start, end, fills_line)


def _goes_on_after_address(statement: Statement, start: int, end: int) -> bool:
    """`Why https://… went down`"""
    text, cuts = statement.text, statement.cuts
    return len(cuts) == 1 and word_count(text[start:end]) < 2 and bool(_GOES_ON.match(text, cuts[0][1]))


def _before_dangling_label(title: str, markers: Markers) -> int:
    """Where the title ends in `Title, paper link: …` or `Title 链接…`."""
    words = title[:_LONGEST].rstrip(" :：(（")
    for pattern in (_DANGLING, _LABEL_IN_ANOTHER_SCRIPT):
        if (label := pattern.search(words)) and markers.of_label(label[1]) & {"link", "source"}:
            return label.start()
    return len(title)


def _before_pointers(statement: Statement, start: int, end: int) -> int:
    for cut, _ in statement.cuts:
        if start < cut < end:
            return cut
    return end


@lru_cache(CACHE_SIZE)
def clean(text: str, markers: Markers) -> str:
    """Without what stands before and after the words: a day, numbers, signs, scores, tags and a verdict."""
    if day := _OPENING_DAY.match(text):
        text = text[day.end() :]
    text = text[skip_decoration(text) :][:_LONGEST]
    text = " ".join((_SCORES.sub("", text) if "+" in text or ":" in text else text).split())
    if text.endswith((")", "）", "]")):
        text = _YEAR_AND_VENUE.sub("", text)
    if text.endswith(":"):
        text = _NAMED_EMOJI.sub("", text)
    if "==" in text:
        text = _HIGHLIGHT.sub(r"\1", text)
    if " #" in text:
        text = _HASHTAGS.sub("", text)
    while text[-1:].isdigit() and (count := _COUNT.search(text, len(text) - 24)) and markers.signal_of(count[1]):
        text = text[: count.start()]
    for _ in range(8):
        if text[-1:].isalpha() and not (text[-1] == "k" and text[-2:-1].isdigit()):
            break
        trailer = _TRAILER.search(text, max(0, len(text) - 24))
        if not trailer and not (bracketed_verdict(text, markers) and (trailer := _BRACKETED_ENDING.search(text))):
            break
        text = text[: trailer.start()]
    if text.startswith(("[", "【")):
        text = _without_brackets(text, markers)
    if len(text) < 3 and not any(map(str.isalnum, text)):
        return ""
    if text.startswith("《") and text.find("》") == len(text) - 1:
        return text[1:-1]
    return text


def _without_brackets(text: str, markers: Markers) -> str:
    """`[Video] Title`, or the `[Title]` of a link that was mistyped."""
    bracketed = _BRACKETED_OPENING.match(text)
    if bracketed and bracketed.end() == len(text):
        return bracketed[1]
    is_a_kind = bracketed and markers.of_label(bracketed[1]) & {"link", "aside", "group"}
    return text[bracketed.end() :] if bracketed and is_a_kind else text


def inline_source(text: str, markers: Markers, start: int = 0) -> tuple[int, int]:
    """Where the label and its value start, in a line that ends `… Source: Reuters`; else the line's end."""
    if ":" not in text and "：" not in text:
        return len(text), len(text)
    colon = max(text.rfind(": "), text.rfind("："))
    label = colon > start and _LABEL_AFTER_STOP.search(text, max(start, colon - 12), colon)
    return (label.start(), colon + 1) if label and "source" in markers.of_label(label[1]) else (len(text), len(text))


def bracketed_verdict(text: str, markers: Markers) -> Meanings:
    """The verdict in an ending such as `(unverified)`."""
    ending = text.endswith(("]", "】", ")", "）")) and _BRACKETED_ENDING.search(text, max(0, len(text) - 24))
    return markers.of_label(ending[1]) & VERDICTS if ending else NOTHING
