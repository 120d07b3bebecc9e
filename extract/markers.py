"""What a label or a heading means, by the words in `seeds/markers.csv`."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from netnew.extract.caching import CACHE_SIZE
from netnew.extract.words import has_coined_name, skip_decoration, word_count

Meanings = frozenset[str]
NOTHING: Meanings = frozenset()
VERDICTS = frozenset({"keep", "discard", "dispute", "doubt"})
BACKGROUND = frozenset({"related", "boilerplate", "footer"})

# These are looked for inside text; the others are whole labels.
_PHRASE_MEANINGS = (
    "doubt_phrase", "peer_review", "under_review", "official", "waiting", "digest", "credit", "chatter", "says_new",
    "says_old", "periodical", "paper_part", "nothing", "highlight", "citation_list", "proposal", "paper", "none",
    "looked_at", "places", "earlier", "issues", "related_part", "first_person", "collection",
    "of_the_subject", "key_ending", "read_more", "appeal", "slot", "many_things", "chore", "housekeeping", "channel",
    "release_part", "shelf", "event",
)  # fmt: skip
_COUNTS = "counts_"  # opens the meaning of a word that stands beside a number, as in `counts_votes`
# A footer's word counts only alone: `Jobs` is one, but `AI and jobs` is a subject.
_HEADING_OPENINGS = BACKGROUND - {"footer"}
_HEADING_ENDINGS = frozenset({"commentary", "group", "boilerplate", "keep", "discard", "summary", "link", "register"})
# A short heading with a word of each pair is a footer: `Feeds I checked today`, `Our earlier editions`.
_FOOTER_PAIRS = (("looked_at", "places"), ("earlier", "issues"))
_FOOTER = frozenset({"footer"})
_RELATED = frozenset({"related"})
_LONGEST_COMPOUND = 6
_WORTH_A_GLANCE = 60  # characters, from which looking for each phrase's longest word first saves time
_ASIDE = re.compile(r"[(（][^()（）]{0,80}[)）]")
_TOKEN = re.compile(r"[一-鿿]+|[^\W_一-鿿]+")
_FIRST_WORD = re.compile(r"[一-鿿]|[^\W_一-鿿]++(?![(（])")  # in Chinese, the first character
_COLON = re.compile("[:：是] ?")
_CLAUSE_START = re.compile(r"[.。,，;；|)）] ?")
_CONJUNCTION = re.compile(r"[/&、,，与和及]| and | or ")


def normalise(label: str) -> str:
    return " ".join(_TOKEN.findall(label.lower())) or label.strip("\ufe0f ")


class Markers:
    def __init__(self, rows: Iterable[tuple[str, str]]) -> None:
        labels: dict[str, set[str]] = defaultdict(set)
        phrases: dict[str, list[str]] = defaultdict(list)
        self._signals: dict[str, str] = {}
        for marker, meaning in rows:
            if meaning.startswith(_COUNTS):
                self._signals[normalise(marker)] = meaning.removeprefix(_COUNTS)
            elif meaning not in (*_PHRASE_MEANINGS, "off"):
                labels[normalise(marker)].add(meaning)
            phrases[meaning].append(marker)
        self._labels = {label: frozenset(meanings) for label, meanings in labels.items()}
        self._openings = {first[0] for label in labels if (first := _FIRST_WORD.match(label))}
        self._phrases = {meaning: _any_of(*phrases[meaning]) for meaning in (*_PHRASE_MEANINGS, "related")}
        self._by_longest_word = {meaning: _by_longest_word(phrases[meaning]) for meaning in self._phrases}
        self.of_label = lru_cache(CACHE_SIZE)(self._of_label)
        self.of_key = lru_cache(CACHE_SIZE)(self._of_key)
        self.of_heading = lru_cache(CACHE_SIZE)(self._of_heading)
        self.signal_of = lru_cache(CACHE_SIZE)(self._signal_of)
        self.is_highlight = lru_cache(CACHE_SIZE)(self._is_highlight)

    def occurs(self, meaning: str, text: str) -> bool:
        lowered = text.lower()
        if len(text) <= _WORTH_A_GLANCE:
            return bool(self._phrases[meaning].search(lowered))
        for word, phrases in self._by_longest_word[meaning]:
            if word in lowered and _any_of(*phrases).search(lowered):
                return True
        return False

    def find(self, meaning: str, text: str) -> str | None:
        """The first phrase with this meaning."""
        phrase = self._phrases[meaning].search(text.lower())
        return phrase[0] if phrase else None

    def opens(self, meaning: str, text: str) -> bool:
        return bool(self._phrases[meaning].match(text[:24].lower()))

    def after(self, meaning: str, text: str) -> str | None:
        """The text after the first label with this meaning, wherever in `text` it stands."""
        for colon in _COLON.finditer(text, 0, 200):
            before = text[max(0, colon.start() - 20) : colon.start()]
            if meaning in self.of_label(_CLAUSE_START.split(before)[-1]):
                return text[colon.end() :]
        return None

    def _signal_of(self, word: str) -> str | None:
        return self._signals.get(normalise(_ASIDE.sub("", word[:80])))

    def _is_highlight(self, heading: str) -> bool:
        return word_count(heading) <= 5 and self.occurs("highlight", heading)

    def _of_label(self, text: str) -> Meanings:
        """For a field's key, a link's text or a column's name: the whole of it must be known."""
        if len(text) > 80:
            return NOTHING
        words = text[skip_decoration(text) :]
        first = _FIRST_WORD.match(words)
        if first and first[0].lower() not in self._openings:  # nearly all that is asked about is no label
            return NOTHING
        bare = _ASIDE.sub("", words) or text
        if (known := self._labels.get(normalise(bare), NOTHING)) or not _CONJUNCTION.search(bare):
            return known
        parts = [self._labels.get(normalise(part), NOTHING) for part in _CONJUNCTION.split(bare.lower())]
        return NOTHING.union(*parts) if all(parts) else NOTHING

    def _of_key(self, key: str) -> Meanings:
        """A field's key. A Chinese compound means what it ends in: 项目简介 is a 简介."""
        known = self.of_label(key)
        if known or len(key) > _LONGEST_COMPOUND or key.isascii():
            return known
        return self.of_label(key[-2:]) if key[0] >= "一" and self.opens("key_ending", key[-2:]) else NOTHING

    def _of_heading(self, text: str) -> Meanings:
        """A heading may also qualify a known word: `Discarded papers`, `今日速览`."""
        if known := self.of_label(text):
            return known
        bare = _ASIDE.sub("", text[skip_decoration(text) :][:200])
        label = normalise(bare)
        if len(label) > 48 or word_count(label) > 5:
            return NOTHING
        if self.occurs("related_part", label):
            return _RELATED
        if has_coined_name(bare):
            return NOTHING
        if any(self.occurs(one, label) and self.occurs(other, label) for one, other in _FOOTER_PAIRS):
            return _FOOTER
        cuts = [n for n in range(1, len(label)) if label[n] == " " or label[n] >= "一"]
        for cut in cuts:
            first, rest = (self._labels.get(part.strip(" 的"), NOTHING) for part in (label[:cut], label[cut:]))
            if first & VERDICTS and rest:
                return first & VERDICTS
            if first & _HEADING_OPENINGS and (rest or word_count(label) <= 3 or label[cut:].startswith(" to ")):
                return first & _HEADING_OPENINGS
        for cut in cuts if word_count(label) <= 4 else ():
            if ending := self._labels.get(label[cut:].strip(), NOTHING) & _HEADING_ENDINGS:
                return frozenset("group" if meaning == "link" else meaning for meaning in ending)
        return NOTHING


def _by_longest_word(phrases: list[str]) -> list[tuple[str, list[str]]]:
    groups = defaultdict(list)
    for phrase in phrases:
        groups[max(normalise(phrase).split(), key=len, default="")].append(phrase)
    return list(groups.items())


@lru_cache(maxsize=2048)
def _any_of(*phrases: str) -> re.Pattern[str]:
    """Matches whole words in English, and anywhere in Chinese."""
    by_first_letter: dict[str, list[str]] = defaultdict(list)
    for words in filter(None, map(normalise, phrases)):
        rest = r"\W{1,2}".join(map(re.escape, f"_{words[1:]}".split()))[1:]
        is_english = words.isascii() and words.isprintable() and words[0].isalnum()
        by_first_letter[words[0]].append(rest + "(?![a-z])" * is_english)
    # Grouped by first letter, with the look-behind second, so that the engine skips most places at once.
    groups = (
        re.escape(letter) + "(?<![a-z].)" * letter.isascii() + f"(?:{'|'.join(rests)})"
        for letter, rests in by_first_letter.items()
    )
    return re.compile("|".join(groups) or "(?!)")
