"""The numbers that a written brief states, and the lists that they introduce."""

import re
from collections.abc import Iterator
from itertools import takewhile

from netnew.audit.case import Case
from netnew.audit.written_brief import PARAGRAPH, Line, pointers_in
from netnew.results.audit import Fault

_ENGLISH_NUMBERS = (
    "one two three four five six seven eight nine ten"
    " eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"
)
_NUMBER_WORDS = {
    word: number
    for words in ("一 二 三 四 五 六 七 八 九 十", _ENGLISH_NUMBERS)
    for number, word in enumerate(words.split(), 1)
} | {"两": 2, "双": 2}
_NUMBER = (
    rf"(?<![\w.#/-])(?<!\d:)(?P<n>\d{{1,4}}|{'|'.join(_NUMBER_WORDS)})"
    r"|(?<=[一-鿿])(?P<glued>\d{1,4}|[双两三四五六七八九十])"
)
_SOURCES = re.compile(
    rf"(?:{_NUMBER}) ?(?:源独立|个?独立(?:来源|信源)|个来源|(?:independent |separate )?sources\b)", re.IGNORECASE
)
_COUNT = re.compile(
    rf"(?:{_NUMBER}) ?(?:[件条篇个项]"
    r"|(?:[\w-]{1,12} ){0,2}(?:ids?|papers|items|entries|increments|findings|cves|dois"
    r"|stories|releases|highlights|picks|articles|posts|updates|additions)\b)"
    r"|(?:\btop |(?:\bnew|\btoday|\bpapers|\bitems|新增|净增|增量)(?:: |：))(?P<closing>\d{1,2})$"
    r"|(?<=[\w ])[(（](?P<bracketed>\d{1,4})[)）]",
    re.IGNORECASE,
)
_OPENS_LIST = re.compile(r"[^=:：+;；。]{0,32}?[)）]? ?(?:=|：|:(?!\d{4}\.|//)) ?")
_TRAILS_OFF = re.compile(r"等|\betc\b|…|\.\.\.|\bincluding\b|\bmore\b|含|其中", re.IGNORECASE)
_OF_WHAT_WAS_SIFTED = re.compile(
    r"\b(?:screened|scanned|skimmed|read|checked|reviewed|discarded|dropped|of|from)\b|筛|扫描|检查|读|浏览|丢弃",
    re.IGNORECASE,
)
_ID_WORD = re.compile("arxiv|cve|doi", re.IGNORECASE)
_NUMBERED = re.compile(r"#* ?(?:\d{1,3}[.)、] ?\D|\S{0,12} ?[①-⑳])")
_LONGEST_INTRODUCTION, _LONGEST_QUALIFIER = 80, 16  # in characters: the count's line, and what follows the count

Children = dict[Line, list[Line]]


def source_claims(line: Line) -> Iterator[tuple[re.Match[str], int]]:
    return ((match, _number(match)) for match in _SOURCES.finditer(line.text))


def miscounts(case: Case) -> Iterator[Fault]:
    """Only where a count plainly introduces a whole list: on its own line, or right below it."""
    lines = case.lines
    below: Children = {}
    for line in lines:
        if line.parents:
            below.setdefault(line.parents[0], []).append(line)
    for position, line in enumerate(lines):
        counts = [match for match in _COUNT.finditer(line.text) if not _SOURCES.match(line.text, match.start())]
        for match in counts:
            listed = _listed_inline(line.text, match)
            if listed is None and len(counts) == 1 and _stands_above_a_list(line, match):
                listed = _listed_below(line, below) or _listed_as_headings(case, line, lines[position + 1 :], below)
            if listed is not None and _number(match) not in (0, listed):  # what follows "0 new" is something else
                wording = re.split("[=:：)）]", line.text[match.start() : match.end() + 24])[0].strip()
                yield Fault("count_mismatch", line.number, f"says “{wording}”, but lists {listed}")


def _number(match: re.Match[str]) -> int:
    written = next(filter(None, match.groupdict().values())).lower()
    return _NUMBER_WORDS.get(written) or int(written)


def _listed_inline(text: str, count: re.Match[str]) -> int | None:
    opening = _OPENS_LIST.match(text, count.end())
    if not opening or _COUNT.search(opening[0]) or _TRAILS_OFF.search(opening[0]):
        return None
    members = _members(text[opening.end() :])
    if len(members) < 2 or any(_TRAILS_OFF.search(member[-8:]) for member in members):
        return None
    leading = [
        [p.identifier for p in pointers_in(", " + member) if p.is_citable and p.start < 8][:1] for member in members
    ]
    if all(leading):
        return len({identifiers[0] for identifiers in leading})
    # Names run on into prose, so they are counted only as the one clause `N things = a + b + c`.
    is_plain_sum = (
        "=" in opening[0]
        and " + " in text[opening.end() : opening.end() + 80]
        and not any(leading)
        and len(members) > 2
        and all(len(member) < 48 for member in members)
    )
    return len(members) if is_plain_sum else None


def _members(text: str) -> list[str]:
    """The parts of a list up to its clause's end, without their bracketed remarks. It stops before another count."""
    bare, depth = "", 0
    for character in text:
        depth += (character in "(（[") - (character in ")）]")
        if depth < 0 or (depth == 0 and character in ";；。→"):
            break
        bare += character if depth == 0 and character not in ")）]" else ""
    separator = r" \+ ?|\+ " if "+ " in bare else r"[,，、] ?(?:and )?| and | / | \d{1,2}\. "
    members = [member.strip() for member in re.split(separator, bare) if member.strip()]
    return members[: next((n for n, member in enumerate(members) if _COUNT.search(member[:12])), len(members))]


def _stands_above_a_list(line: Line, count: re.Match[str]) -> bool:
    qualifier = _ID_WORD.sub("", line.text[count.end() :])
    is_plain = len(qualifier) <= _LONGEST_QUALIFIER and not re.search("[A-Za-z]{3}-|[·;；]", qualifier)
    is_of_a_wider_set = (
        line.is_paragraph and not line.ends_in_colon and _OF_WHAT_WAS_SIFTED.search(line.text, 0, count.start())
    )
    return (
        is_plain
        and not is_of_a_wider_set
        and len(line.text) <= _LONGEST_INTRODUCTION
        and not _TRAILS_OFF.search(line.text)
    )


def _listed_below(line: Line, below: Children) -> int | None:
    if not (line.is_heading or line.ends_in_colon):
        return None
    children = below.get(line, [])
    members = [child for child in children if child.is_heading] or children
    if not members or any(child.is_paragraph or _TRAILS_OFF.match(child.text.lstrip(" -*•")) for child in members):
        return None
    if any(child.is_heading and _groups_items(child, below) for child in members):
        return None
    if _ID_WORD.search(line.text):
        cited = {pointer.identifier for child in members for pointer in child.pointers if pointer.is_citable}
        return len(cited) or None
    return len(members)


def _listed_as_headings(case: Case, line: Line, following: list[Line], below: Children) -> int | None:
    """The headings that follow right after the count, if each is about one item."""
    if line.is_item or not following or not following[0].is_heading or line in following[0].parents:
        return None
    depth = following[0].depth
    starts_next_part = any(above.depth >= depth for above in line.parents) or depth < line.depth < PARAGRAPH
    if starts_next_part or (line.is_heading and not _NUMBERED.match(following[0].text)):
        return None
    headings = [each for each in takewhile(lambda each: each.depth >= depth, following) if each.depth == depth]
    entries = list(takewhile(lambda heading: heading in case.subjects or _is_entry(heading, below), headings))
    has_own_section = bool(line.parents) and line.parents[0].depth > 1
    if has_own_section and (entries or line.ends_in_colon):  # then the section's other headings are of the list too
        entries = list(takewhile(lambda heading: _may_be_entry(case, heading, below), headings))
    goes_on = any(_groups_items(heading, below) and _NUMBERED.match(heading.text) for heading in headings)
    return len(entries) if len(entries) > 1 and not goes_on else None


def _is_entry(heading: Line, below: Children) -> bool:
    is_linked = heading.pointers or any(child.pointers for child in below.get(heading, [])[:1] if not child.is_item)
    return bool(_NUMBERED.match(heading.text) or is_linked) and not _groups_items(heading, below)


def _may_be_entry(case: Case, heading: Line, below: Children) -> bool:
    return not case.markers.of_heading(heading.undecorated) and not _groups_items(heading, below)


def _groups_items(heading: Line, below: Children) -> bool:
    """`### KV cache` above several papers is not one of the things counted."""
    members = [child for child in below.get(heading, []) if not child.is_paragraph and child.pointers]
    cited = {child.pointers[0].identifier for child in members if child.pointers[0].is_citable}
    return not heading.pointers and len(cited) > 1
