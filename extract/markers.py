"""What a label or a heading means, by the words in `seeds/markers.csv`."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from netnew.extract.words import has_coined_name, skip_decoration, word_count

Meanings = frozenset[str]
NOTHING: Meanings = frozenset()
VERDICTS = frozenset({"keep", "discard", "dispute", "doubt"})
BACKGROUND = frozenset({"related", "boilerplate"})

# These are looked for inside text; the others are whole labels.
_PHRASE_MEANINGS = (
    "doubt_phrase", "peer_review", "under_review", "official", "waiting", "digest", "credit", "chatter", "says_new",
    "says_old",
)  # fmt: skip
_HEADING_ENDINGS = frozenset({"commentary", "group", "boilerplate", "keep", "discard", "summary", "link", "register"})
_ASIDE = re.compile(r"[(（][^()（）]{0,80}[)）]")
_TOKEN = re.compile(r"[一-鿿]+|[^\W_一-鿿]+")
_COLON = re.compile("[:：是] ?")
_CLAUSE_START = re.compile(r"[.。,，;；|)）] ?")
_CONJUNCTION = re.compile(r"[/&、,，与和及]| and | or ")


def normalise(label: str) -> str:
    return " ".join(_TOKEN.findall(label.lower())) or label.strip("\ufe0f ")


class Markers:
    def __init__(self, rows: Iterable[tuple[str, str]]) -> None:
        labels: dict[str, set[str]] = defaultdict(set)
        phrases: dict[str, list[str]] = defaultdict(list)
        for marker, meaning in rows:
            if meaning not in (*_PHRASE_MEANINGS, "off"):
                labels[normalise(marker)].add(meaning)
            phrases[meaning].append(marker)
        self._labels = {label: frozenset(meanings) for label, meanings in labels.items()}
        self._phrases = {meaning: _any_of(phrases[meaning]) for meaning in (*_PHRASE_MEANINGS, "related")}
        self.of_label = lru_cache(maxsize=32768)(self._of_label)
        self.of_heading = lru_cache(maxsize=32768)(self._of_heading)

    def occurs(self, meaning: str, text: str) -> bool:
        return bool(self._phrases[meaning].search(text.lower()))

    def opens(self, meaning: str, text: str) -> bool:
        return bool(self._phrases[meaning].match(text[:24].lower()))

    def after(self, meaning: str, text: str) -> str | None:
        """The text after the first label with this meaning, wherever in `text` it stands."""
        for colon in _COLON.finditer(text, 0, 200):
            before = text[max(0, colon.start() - 20) : colon.start()]
            if meaning in self.of_label(_CLAUSE_START.split(before)[-1]):
                return text[colon.end() :]
        return None

    def _of_label(self, text: str) -> Meanings:
        """For a field's key, a link's text or a column's name: the whole of it must be known."""
        if len(text) > 80:
            return NOTHING
        bare = _ASIDE.sub("", text[skip_decoration(text) :]) or text
        if (known := self._labels.get(normalise(bare), NOTHING)) or not _CONJUNCTION.search(bare):
            return known
        parts = [self._labels.get(normalise(part), NOTHING) for part in _CONJUNCTION.split(bare.lower())]
        return NOTHING.union(*parts) if all(parts) else NOTHING

    def _of_heading(self, text: str) -> Meanings:
        """A heading may also qualify a known word: `Discarded papers`, `今日速览`."""
        if known := self.of_label(text):
            return known
        bare = _ASIDE.sub("", text[skip_decoration(text) :][:200])
        label = normalise(bare)
        if len(label) > 48 or has_coined_name(bare) or word_count(label) > 5:
            return NOTHING
        cuts = [n for n in range(1, len(label)) if label[n] == " " or label[n] >= "一"]
        for cut in cuts:
            first, rest = (self._labels.get(part.strip(" 的"), NOTHING) for part in (label[:cut], label[cut:]))
            if first & VERDICTS and rest:
                return first & VERDICTS
            if first & BACKGROUND and (rest or word_count(label) <= 3 or label[cut:].startswith(" to ")):
                return first & BACKGROUND
        for cut in cuts if word_count(label) <= 4 else ():
            if ending := self._labels.get(label[cut:].strip(), NOTHING) & _HEADING_ENDINGS:
                return frozenset("group" if meaning == "link" else meaning for meaning in ending)
        return NOTHING


def _any_of(phrases: list[str]) -> re.Pattern[str]:
    """Matches whole words in English, and anywhere in Chinese."""
    alternatives = []
    for words in (normalise(phrase) for phrase in phrases):
        pattern = r"\W{1,2}".join(map(re.escape, words.split()))
        # The look-behind comes second so that the engine can skip to the first letter.
        alternatives.append(
            rf"{pattern[0]}(?<![a-z].){pattern[1:]}(?![a-z])"
            if words.isascii() and words.isprintable() and words[:1].isalnum()
            else pattern
        )
    return re.compile("|".join(filter(None, alternatives)) or "(?!)")
