"""Finds words in the notes' whole text. It scans rather than keeps an index, so a build pays nothing for it."""

import re

from netnew.core.decoding import narrow
from netnew.core.errors import NetnewError
from netnew.core.text import one_line
from netnew.results.lookup import Hit
from netnew.warehouse.queries.windows import Request, resolve_topic, resolve_window
from netnew.warehouse.reading import Row, Warehouse, literal

_HAN = "\u3400-\u9fff"
_WORD = re.compile(rf"[{_HAN}]+|[^\W_{_HAN}]+(?:\.[0-9a-z]+)*(?:\+\+|#)?")
_ENDING = re.compile(r"(?<=[a-z]{3})(?:ations?|ions?|ings?|ed|es|e|(?<!s)s)$")
_ANY_ENDING = "(?:ations?|ions?|ings?|ed|es|e|s)?"
_BETWEEN_WORDS = r"[\s_-]*"
_MOST_TERMS = 16
# A hit's score adds these to a share of 1 for how densely its text has the words.
_IN_TITLE, _AS_PHRASE, _IN_AN_ENTRY, _PER_TENFOLD_ENTRIES = 3, 2, 4, 0.5
_TYPICAL_CHARACTERS = 400
_SNIPPET_BEFORE, _SNIPPET_CHARACTERS = 60, 200


def search(warehouse: Warehouse, words: str, request: Request, limit: int) -> list[Hit]:
    """The items whose entry has every word, best first; then the files that have them outside any entry."""
    if "://" in words:
        raise NetnewError("search looks for words; give a link to `seen` or `explain`")
    written = _WORD.findall(narrow(words).lower())
    terms = list(dict.fromkeys(term for word in written for term in _terms_of(word)))[:_MOST_TERMS]
    if not terms:
        raise NetnewError(f"{words!r} has no word to search for")
    if limit < 1:
        raise NetnewError(f"the limit must be at least 1, not {limit}")
    phrase = _BETWEEN_WORDS.join(map(_pattern_of, written[:_MOST_TERMS]))
    # The longest word is likely the rarest, and spares the others most of the text.
    loose = [_loose(term) for term in sorted(terms, key=len, reverse=True)]
    has_words = f"case when {_has_all(loose)} then {_has_all(terms)} end"
    n_uses = " + ".join(f"len(regexp_extract_all(text, {_regex(term)}))" for term in loose)
    has_phrase = _has("text", _loose(phrase)) if len(terms) > 1 else "true"
    title_share = " + ".join(f"{_has('items.title', term)}::integer" for term in terms)
    rows = warehouse.rows(f"""
        with scored as (
            select
                item_key, if(item_key is null, path, null) as file, day, path, line, text,
                ({n_uses}) / {len(terms)} as n_uses,
                n_uses / (n_uses + 1 + strlen(text) / {_TYPICAL_CHARACTERS})
                + {_AS_PHRASE} * {has_phrase}::integer as text_score
            from texts
            where {" and ".join([has_words, *_scope(warehouse, request)])}
        ),
        best as (
            select
                item_key, file, count(*) as n_entries, count(distinct path) as n_files, max(text_score) as best_score,
                arg_min({{'day': day, 'path': path, 'line': line, 'text': text}}, (-text_score, day, path, line))
                    as entry
            from scored group by item_key, file
        )
        select item_key, coalesce(items.title, file) as title, n_files, unnest(entry)
        from best left join items using (item_key)
        order by
            best_score + {_PER_TENFOLD_ENTRIES} * log(n_entries) + case
                when item_key is not null then {_IN_AN_ENTRY} + {_IN_TITLE} * ({title_share}) / {len(terms)} else 0
            end desc,
            entry.day desc, item_key, title
        limit {int(limit)}
    """)
    return [_hit(row, [phrase, *terms]) for row in rows]


def _terms_of(word: str) -> list[str]:
    """Chinese has no spaces, and most of its words have two characters, so a run is searched for pair by pair."""
    if len(word) > 2 and re.match(f"[{_HAN}]", word):
        return [word[min(start, len(word) - 2) :][:2] for start in range(0, len(word), 2)]
    return [_pattern_of(word)]


def _pattern_of(word: str) -> str:
    """An English word matches whole, in any ending. `\\b` knows only ASCII, so Chinese beside it is a boundary."""
    stem = _ENDING.sub("", word)
    opening = r"\b" if word[0].isascii() else ""
    closing = _ANY_ENDING + r"(?:\b|\d)" if word[-1].isascii() and word[-1].isalpha() else ""
    return opening + re.escape(stem) + (r"\b" if word[-1] in "0123456789" else closing)


def _loose(pattern: str) -> str:
    """It also matches inside a word. A pattern that opens with plain letters is found three times as fast."""
    return pattern.removeprefix(r"\b")


def _scope(warehouse: Warehouse, request: Request) -> list[str]:
    if request.since_keyword == "last":
        raise NetnewError("--since last is for briefs; give search a date")
    conditions = []
    if request.topic:
        topic = literal(resolve_topic(warehouse, request.topic))
        conditions.append(f"item_key in (select item_key from placements where topic = {topic})")
    if request.date or request.since or request.until:
        window = resolve_window(warehouse, request)
        conditions.append(f"noted_at < timestamptz '{window.until.isoformat()}'")
        if request.date or request.since:
            conditions.append(f"noted_until >= timestamptz '{window.since.isoformat()}'")
    return conditions


def _regex(pattern: str) -> str:
    return literal(f"(?i){pattern}")


def _has(column: str, pattern: str) -> str:
    return f"regexp_matches({column}, {_regex(pattern)})"


def _has_all(patterns: list[str]) -> str:
    return " and ".join(_has("text", pattern) for pattern in patterns)


def _hit(row: Row, patterns: list[str]) -> Hit:
    text = row["text"]
    matches = (re.search(pattern, text, re.IGNORECASE | re.ASCII) for pattern in patterns)
    at = next((match.start() for match in matches if match), 0)
    start = max(at - _SNIPPET_BEFORE, text.rfind("\n", 0, at) + 1)
    end = start + _SNIPPET_CHARACTERS
    is_cut = start > 0 and text[start - 1] != "\n"
    snippet = "…" * is_cut + one_line(text[start:end]).strip() + "…" * (end < len(text))
    line = row["line"] + text.count("\n", 0, at)
    return Hit(row["item_key"], row["title"], row["day"], row["path"], line, snippet, row["n_files"])
