"""Measures of text that work for Chinese and English alike."""

import re
from functools import lru_cache

_ENOUGH_TO_JUDGE = 200  # characters: every question asked of a count is settled by then
_HAN = re.compile("[一-鿿]+")
_WORD = re.compile(r"[^\W\d_一-鿿][^\s一-鿿，。；：、（）]*")
# CamelCase, letters with digits, or an acronym of three or more: how projects and papers are named.
_COINED = re.compile(r"[a-z][A-Z]|[A-Z]{3}|[A-Za-z]-?\d|[A-Z]{2}[a-z]")
_NUMBERING = (
    r"§ ?[\d.()]{1,12} ?|[一二三四五六七八九十]{1,3}[、.．] ?"
    r"|[(（](?:[一二三四五六七八九十]{1,3}|\d{1,2})[)）] ?|[①-⑳] ?"
    r"|#\d{1,4}\b ?|\d{1,3}(?:[.)] |[、）]|\.(?=[一-鿿])|\ufe0f?\u20e3) ?|\d(?:\.\d){1,3}\.? (?=[A-Z一-鿿])"
    r"|\[[\d.,▲★+ ]{1,10}\] ?"
)
EMOJI = "\u2190-\u21ff\u2300-\u23ff\u25a0-\u27bf\u2b00-\u2bff\ufe0f\u200d\u20e3\U0001f000-\U0001faff"
_BEFORE_WORDS = re.compile(rf"(?:{_NUMBERING}|[\s{EMOJI}·•|:：,，、—–*-]{{1,40}}+){{1,6}}")


@lru_cache(maxsize=4096)
def word_count(text: str) -> float:
    """Words, with two Chinese characters to a word."""
    text = text[:_ENOUGH_TO_JUDGE]
    words = len(_WORD.findall(text))
    return words if text.isascii() else words + sum(map(len, _HAN.findall(text))) / 2


def language_of(text: str) -> str:
    """`zh` or `en`. Chinese prose is full of English names, so a sixth of its characters is enough."""
    sample = text[:_ENOUGH_TO_JUDGE]
    return "zh" if not sample.isascii() and sum(map(len, _HAN.findall(sample))) * 6 > len(sample) else "en"


def has_coined_name(text: str) -> bool:
    return bool(_COINED.search(text))


def skip_decoration(text: str, start: int = 0) -> int:
    """Where the words start, after emoji, numbering and vote counts."""
    if "A" <= text[start : start + 1] <= "Z":
        return start
    match = _BEFORE_WORDS.match(text, start)
    return match.end() if match else start
