"""Checks what a brief calls new, and what it leaves out."""

import re
from collections.abc import Iterator

from netnew.audit.case import Case, Placed, Standing
from netnew.audit.papers import Named
from netnew.audit.written_brief import CLAUSE_END, Line
from netnew.extract.markers import Markers
from netnew.results.audit import Fault

_TITLE_WORD = re.compile(r"[a-z0-9]{3,}|[一-鿿]{2}")
_SHARE_OF_TITLE = 0.75  # of its words on one line, for an item to count as mentioned
# In characters: how far the words that call an item new may stand from its id.
_LONGEST_OPENING, _LONGEST_REMARK, _LONGEST_TITLE, _LONGEST_HEADING = 80, 100, 160, 60


def not_new(case: Case) -> Iterator[Fault]:
    discarded = _discarded(case)
    for line, item in _called_new(case):
        if item.item_key in discarded:
            yield Fault("discarded_item", line.number, f"calls {item.name} new, but {discarded[item.item_key]}")
        elif item.status == "anchored":
            yield Fault("not_new", line.number, f"calls {item.name} new, but the living document held it")
        elif item.status != "net_new":
            first_day = f"{item.first_seen_at:%Y-%m-%d}"
            yield Fault("not_new", line.number, f"calls {item.name} new, but it was first seen on {first_day}")


def missed_items(case: Case) -> Iterator[Fault]:
    texts = [line.text.lower() for line in case.lines]
    cited = set(case.keys.values())
    for item in case.increment:
        is_due = item.status == "net_new" and item.fit == "core" and not item.item_key.startswith("name:")
        came_later = case.written_at and item.first_seen_at > case.written_at
        if is_due and not came_later and item.item_key not in cited and not _is_mentioned(item, texts):
            yield Fault("missed_item", 1, f"leaves out {item.name}, which is net new on {item.axis}")


def _discarded(case: Case) -> dict[str, str]:
    """Who rejected each cited item: a reviewer, or a note, if no other note kept it."""
    by_notes = case.warehouse.rows(
        f"""
        select item_key, arg_min(path || ':' || line, noted_at) as place
        from mentions inner join (select path, kind from notes) using (path)
        where item_key in {case.cited_keys} and role = 'subject' and noted_at < $until
            and kind in ('note', 'candidates', 'card')
        group by item_key having bool_and(verdict = 'discarded')
        """,
        until=case.window.until,
    )
    by_reviewers = case.warehouse.column(
        f"""
        select item_key from corrections
        where item_key in {case.cited_keys} and coalesce(topic, $topic) = $topic and decision in ('keep', 'drop')
        group by item_key having arg_max(decision, position) = 'drop'
        """,
        topic=case.window.topic,
    )
    reasons = {row["item_key"]: f"{row['place']} discarded it" for row in by_notes}
    reasons |= dict.fromkeys(by_reviewers, "a reviewer dropped it")
    listed = {item.item_key for item in case.increment}
    return {key: reason for key, reason in reasons.items() if key not in listed}


def _is_mentioned(item: Placed, texts: list[str]) -> bool:
    title = item.title.lower()
    name = re.split("[:：]", title)[0] if re.match(r"\S{4,}[:：]", title) else title
    words = set(_TITLE_WORD.findall(title)) or {title}
    number = item.item_key.partition(":")[2].lower()
    return any(
        name in text or number in text or sum(word in text for word in words) >= _SHARE_OF_TITLE * len(words)
        for text in texts
    )


def _called_new(case: Case) -> Iterator[tuple[Line, Standing]]:
    for line in case.lines:
        for position, pointer in enumerate(line.pointers):
            item = case.item_of(pointer.identifier)
            if item and _calls_new(case, line, position, item.title):
                yield line, item
        named = None if line.pointers else case.subjects.get(line)
        if named and (item := case.items.get(named.item_key)) and _lists_as_new(case, line, named):
            yield line, item


def _calls_new(case: Case, line: Line, position: int, title: str) -> bool:
    first, pointer = line.pointers[0], line.pointers[position]
    start, after = line.clause_start(pointer.start), line.around(position)[1]
    if case.markers.occurs("says_old", line.text[start : pointer.end] + after if len(line.pointers) > 1 else line.text):
        return False
    if line.parents and _heads_old_items(line.parents[0], case.markers):
        return False
    remark = CLAUSE_END.split(after)[0][:_LONGEST_REMARK]
    opening = line.text[start : first.start] if first.start - start < _LONGEST_OPENING else ""
    if case.markers.occurs("says_new", f"{opening} {remark}".replace(title, "")):
        return True
    return position == 0 and pointer.start < _LONGEST_TITLE and _stands_under_new(case, line)


def _lists_as_new(case: Case, line: Line, named: Named) -> bool:
    """By its title alone. A paragraph, or a point under another paper, may open with a name for any reason."""
    is_about_another = any(above.pointers or above in case.subjects for above in line.parents)
    is_old = case.markers.occurs("says_old", line.text.replace(named.words, ""))
    is_listed = (line.is_row or not line.is_paragraph) and not is_about_another
    return is_listed and not is_old and _stands_under_new(case, line)


def _stands_under_new(case: Case, line: Line) -> bool:
    """Under "New today", each list item, row or subheading is a claim about the item that it opens with."""
    is_entry = line.is_item or line.is_row or line.text.startswith("#") or line in case.subjects
    if not is_entry or not line.parents or line.parents[0].is_item:
        return False
    for heading in line.parents[:2]:
        is_group = not heading.pointers and heading.depth > 1 and len(heading.text) <= _LONGEST_HEADING
        if not is_group or _heads_old_items(heading, case.markers):
            return False
        if case.markers.occurs("says_new", heading.text):
            return True
    return False


def _heads_old_items(heading: Line, markers: Markers) -> bool:
    says_old = markers.occurs("says_old", heading.text) or "discard" in markers.of_label(heading.undecorated)
    return heading.is_heading and says_old
