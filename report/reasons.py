"""The models' reasons for a count, a placement and a near miss, in words. The brief and `explain` share them."""

from netnew.report.wording import Wording
from netnew.results.evidence import Mention, NearMiss, Placement

# In a placement's `reason` these stand among the words, but only name its rule.
_RULE_NAMES = ("living document", "card category", "reviewer", "the topic as a whole")
_BY_ENCODER = "similar in meaning"  # stands in place of words


def source_count(n_sources: int, stand_in: Mention | None, say: Wording) -> str:
    return say(f"only_{stand_in.not_counted_because}") if stand_in else say.sources(n_sources)


def verdict_of(mention: Mention, say: Wording) -> str:
    if mention.counts_as_source:
        return say("counted")
    verdict = say("not_counted", reason=say(f"why_{mention.not_counted_because}"))
    return verdict + say.aside(mention.derived_from) if mention.derived_from else verdict


def deciding_words(placement: Placement, say: Wording) -> list[str]:
    return _words(placement.reason, say)


def _words(listed: str, say: Wording) -> list[str]:
    """A term that is only a part of another, as `kv` is of `kv cache`, tells a reader nothing more."""
    terms = {term: set(term.split()) - {"+"} for term in listed.split(", ") if term and term not in _RULE_NAMES}
    telling = (term for term, words in terms.items() if not any(words < other for other in terms.values()))
    return [say(term) if term == _BY_ENCODER else term for term in telling]


def placement_rule(placement: Placement, say: Wording) -> str:
    """What chose the axis. The first axis also says what put the item in the topic."""
    rules = dict.fromkeys([placement.rule, placement.axis_rule] if placement.rank == 1 else [placement.axis_rule])
    return say.listed(say(f"placed_by_{rule}") for rule in rules)


def near_miss_reason(miss: NearMiss, say: Wording) -> str:
    words = say.listed(_words(miss.reason.partition(": ")[2], say))
    return say(f"missed_by_{miss.rule}") + (words and say.aside(words))
