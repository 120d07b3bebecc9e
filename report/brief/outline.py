"""Which items stand under which heading. The text and the page share it, so that they tell one story."""

from dataclasses import dataclass, field

from netnew.results.brief import Brief, Item


@dataclass(frozen=True)
class AxisGroup:
    """The net-new items of a long window whose first axis this is."""

    topic: str
    axis: str
    top: list[Item]  # given in full further up
    others: list[Item]

    @property
    def n_items(self) -> int:
        return len(self.top) + len(self.others)


@dataclass(frozen=True)
class Outline:
    """Each item is in one place: a group's `top` only refers to its items."""

    top: list[Item] = field(default_factory=list)
    changed: list[Item] = field(default_factory=list)
    rest: list[Item] = field(default_factory=list)
    by_axis: list[AxisGroup] = field(default_factory=list)  # takes the place of `rest` in a long window
    adjacent: list[Item] = field(default_factory=list)
    unchanged: list[Item] = field(default_factory=list)


def outline_of(brief: Brief) -> Outline:
    outline = Outline(by_axis=_by_axis(brief) if brief.is_long else [])
    for item in brief.items:
        if item.is_featured:
            outline.top.append(item)
        elif not item.is_changed:
            outline.unchanged.append(item)
        elif item.status != "net_new":
            outline.changed.append(item)
        elif item.counted_as == "adjacent":
            outline.adjacent.append(item)
        elif not brief.is_long:
            outline.rest.append(item)
    return outline


def _by_axis(brief: Brief) -> list[AxisGroup]:
    """The fullest axis first, topic by topic."""
    groups: dict[tuple[str, str], AxisGroup] = {}
    for item in brief.items:
        if item.counted_as == "net_new":
            group = groups.setdefault((item.topic, item.axis), AxisGroup(item.topic, item.axis, [], []))
            (group.top if item.is_featured else group.others).append(item)
    return sorted(groups.values(), key=lambda group: (group.topic, -group.n_items))
