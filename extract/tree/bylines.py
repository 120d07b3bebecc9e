"""Links that say who made a thing or where it was found, on a line that also links the thing."""

import re

from netnew.extract.fields.identifiers import Pointer, is_specific
from netnew.extract.words import word_count

_ACCOUNT = re.compile(
    r"url:(?:(?:x\.com|github\.com|weibo\.com(?:/u)?|space\.bilibili\.com|t\.me)/|[^/]+/(?:@|(?:u|user|people|in|profile)/))"
    r"[\w.@-]+"
)
_INTRODUCES = re.compile(r"[\]】)）]? ?[:：]? ?| (?:wrote|writes|on|posted|published|shared) |\s?的\s?")
_MOST_WORDS_OF_A_NAME = 3


def names_an_account(pointer: Pointer, text: str) -> bool:
    if "/" in text:  # an address that is spelled out is given for its own sake
        return False
    return (
        pointer.is_link and bool(_ACCOUNT.fullmatch(pointer.identifier)) and word_count(text) <= _MOST_WORDS_OF_A_NAME
    )


def bylines_in(text: str, pointers: list[Pointer]) -> list[Pointer]:
    """People's accounts, and a site's name that only leads up to a title: `[Ash blog](…): [Title](…)`."""
    bylines = [pointer for pointer in pointers if names_an_account(pointer, text[pointer.start : pointer.end])]
    if len(bylines) == len(pointers):  # the line is about the account, unless that is an aside: `(@ann)`, `by @ann`
        return [pointer for pointer in bylines if text.endswith(("(@", " by @"), 0, pointer.start + 1)]
    if len(pointers) < 2:
        return []
    first, second = pointers[:2]
    if first.is_link and second.is_link and _INTRODUCES.fullmatch(text, first.end, second.start):
        n_words = word_count(text[first.start : first.end])
        is_name = n_words <= _MOST_WORDS_OF_A_NAME and not is_specific(first)
        if is_name and is_specific(second) and word_count(text[second.start : second.end]) > max(2, n_words):
            bylines.append(first)
    return bylines
