"""What a brief says of itself and of each item, in the reader's language. Every format takes its words from here."""

from dataclasses import replace
from datetime import datetime

from netnew.core.tex import without_tex
from netnew.core.text import shorten
from netnew.report.document import Inline, Ref
from netnew.report.reasons import source_count
from netnew.report.wording import Wording
from netnew.results.brief import Brief, Item
from netnew.results.evidence import KeyPoint

COUNTS = ("net_new", "adjacent", "carried", "anchored")
TIERS = ("very_high", "high", "medium", "unverified")
_NAME_CHARACTERS = 70


class Facts:
    def __init__(self, brief: Brief, language: str, *, lists_unchanged: bool = False) -> None:
        self.brief = brief
        self.say = Wording(language)
        self.is_quiet = not any(item.is_changed for item in brief.items)
        self._numbers = {item.item_key: item.rank for item in brief.items if item.is_changed or lists_unchanged}

    def subject(self) -> str:
        return self.say("all_topics") if self.brief.is_all_topics else self.brief.topic

    def window(self) -> str:
        brief = self.brief
        if brief.is_since_last:
            return f"{brief.last_day} · {self.say('arrivals')}"
        if brief.is_whole_days:
            return " → ".join(dict.fromkeys([str(brief.since.date()), str(brief.last_day)]))
        return f"{minute(brief.since)} → {minute(brief.until)}"

    def counts(self) -> dict[str, int]:
        """The header's counts, which add up to the number of items. Only `net_new` is given when it is 0."""
        summary = self.brief.summary
        return {kind: n for kind in COUNTS if (n := getattr(summary, f"n_{kind}")) or kind == "net_new"}

    def comparison(self) -> str:
        if self.brief.is_since_last:
            return ""
        return self.say("day_before" if self.brief.n_days == 1 else "window_before", n=self.brief.net_new_before)

    def other_topics(self) -> str:
        brief = self.brief
        if brief.is_all_topics:
            label, counts = "by_topic", {name: topic.summary.n_net_new for name, topic in brief.topics.items()}
        else:
            label, counts = "elsewhere", brief.net_new_elsewhere
        listed = self.say.listed(f"{name} {n}" for name, n in counts.items() if n)
        return listed and self.say(label) + listed

    def axis_name(self, topic: str, axis: str) -> str:
        return self.say.column(self.brief.topics[topic].axes[axis], "name")

    def axis_path(self, topic: str, axis: str) -> str:
        """With its topic, where the brief has several."""
        return f"{topic} › " * self.brief.is_all_topics + self.axis_name(topic, axis)

    def reference(self, item_key: str | None, title: str | None) -> Inline:
        """An item's number; or its title, if this format does not list it."""
        number = self._numbers.get(item_key or "")
        return Ref(number) if number else shorten(without_tex(title or ""), _NAME_CHARACTERS)

    def day(self, item: Item) -> str:
        """Of its first mention in the window, if that has several days."""
        return self.say.day(item.day) if self.brief.n_days > 1 else ""

    def sources(self, item: Item) -> str:
        return source_count(item.n_sources, item.stand_in, self.say)

    def source_names(self, item: Item) -> str:
        """In brackets, to follow `sources`."""
        say, stand_in = self.say, item.stand_in
        if stand_in and stand_in.filed_by:
            return say.aside(say("filed_by", name=stand_in.filed_by))
        names = say.listed(row.author for row in ([stand_in] if stand_in else item.sources) if row.author)
        return names and say.aside(names)

    def backing(self, item: Item) -> list[str]:
        """What stands behind its tier. A hold for want of an outside source says so itself."""
        is_said = item.priority == "hold" and item.hold_reason == "no_outside_source"
        publishers = [self.say("publishers", n=item.n_publishers)] if item.n_publishers > 1 else []
        return publishers if is_said else [self.say(item.evidence), *publishers]

    def hold(self, item: Item) -> str:
        return self.say("hold", reason=self.say(f"hold_{item.hold_reason}")) if item.priority == "hold" else ""

    def why(self, item: Item) -> str:
        return self.say.column(item, "why")

    def movement(self, item: Item) -> str:
        """What has changed about an item that is not new."""
        say, before = self.say, item.before
        moves = []
        if before and before.credibility != item.credibility:
            has_risen = TIERS.index(item.credibility) < TIERS.index(before.credibility)
            moves.append(say("tier_rose" if has_risen else "tier_fell", tier=say(before.credibility)))
        if before and before.n_sources < item.n_sources:
            moves.append(say("sources_rose", sources=say.sources(before.n_sources)))
        return say.listed(moves)

    def quotes(self, item: Item, most: int = 2) -> list[KeyPoint]:
        return [replace(point, quote=without_tex(point.quote)) for point in item.quotes(self.say.language, most)]

    def also_in(self, item: Item) -> str:
        return self.say("also_in", topics=self.say.listed(item.also_in)) if item.also_in else ""


def minute(moment: datetime) -> str:
    return f"{moment:%Y-%m-%d %H:%M}"
