"""The sections that follow the items. Each fact is said once: they refer to items by number."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from netnew.core.tex import without_tex
from netnew.core.text import shorten
from netnew.report.brief.facts import Facts, minute
from netnew.report.document import Block, Code, Inline, Link, Ref, Remark, Strong, joined, with_code
from netnew.report.findings import LISTED_PER_RULE, place_of
from netnew.report.reasons import near_miss_reason
from netnew.results.brief import BriefFinding, Edit, Topic

_DOUBTS = ("disputed", "unverified_claim")
_GAPS = (
    "unreadable_file",
    "thin_note",
    "guessed_entries",
    "unread_list",
    "undated_note",
    "guessed_encoding",
    "unknown_time_zone",
)
_NOT_ON_A_QUIET_DAY = ("living", "files")
_PRIORITIES = ("high", "medium", "low", "hold")
_SCHEME_NAMES = {"arxiv": "arXiv", "doi": "DOI", "cve": "CVE", "ietf": "IETF"}
_CHORE_CHARACTERS, _CHORES_SAMPLED = 900, 2  # chores of one kind that take more room than this are only sampled
_FILES_NAMED, _FILE_NAME_CHARACTERS = 8, 400  # for each author
_TITLE_CHARACTERS = 120
_HELD_NAMED = 8


def closing_sections(facts: Facts) -> dict[str, list[Block]]:
    """By the key of their heading, in order, and without the empty ones."""
    sections = {
        "doubts": _findings(facts, "doubts"),
        "citable": _citable(facts),
        "living": _living_documents(facts),
        "edits": _edits(facts),
        "near_misses": _near_misses(facts),
        "housekeeping": _housekeeping(facts),
        "files": _files(facts),
        "gaps": _gaps(facts),
    }
    left_out = _NOT_ON_A_QUIET_DAY if facts.is_quiet else ()
    return {heading: body for heading, blocks in sections.items() if heading not in left_out and (body := list(blocks))}


def quiet_lines(facts: Facts) -> list[str]:
    """What a quiet day says in place of the sections on files and living documents."""
    say, brief = facts.say, facts.brief
    if not facts.is_quiet:
        return []
    files = say("file_count", n=_file_count(facts, [file.path for file in brief.files]))
    backlogs = {name: _backlog(facts, topic) for name, topic in brief.topics.items()}
    return [
        files if brief.files else say("no_files"),
        *(f"{name} · " * brief.is_all_topics + backlog for name, backlog in backlogs.items() if backlog),
    ]


def _backlog(facts: Facts, topic: Topic) -> str:
    backlog = topic.backlog
    if not (backlog.n_items and topic.living_document):
        return ""
    high = facts.say("backlog_high", n=backlog.n_high_priority) if backlog.n_high_priority else ""
    return facts.say("backlog", n=backlog.n_items, high=high)


def finding_section(finding: BriefFinding) -> str:
    return "doubts" if finding.rule in _DOUBTS else "gaps" if finding.rule in _GAPS else "housekeeping"


def _findings(facts: Facts, section: str) -> Iterator[Block]:
    say = facts.say
    findings = [row for row in facts.brief.findings if row.is_news and finding_section(row) == section]
    for rule, group in groupby(findings, key=lambda row: row.rule):
        members = list(group)
        next_step = with_code(say.column(members[0], "next_step"))
        yield Block("item", [Strong(say(rule)), f"{say.aside(len(members))} · ", *next_step])
        size = sum(len(row.message) + len(row.path or "") for row in members)
        is_sampled = section == "housekeeping" and (len(members) > LISTED_PER_RULE or size > _CHORE_CHARACTERS)
        shown = members[: _CHORES_SAMPLED if is_sampled else LISTED_PER_RULE]
        for row in shown:
            age = say("age", n=row.age_days) if row.age_days else ""
            said = [say.column(row, "message"), age, say("due", day=row.due_on)]
            subject = facts.reference(row.item_key, row.title)
            yield Block("subitem", joined([subject, *said, place_of(row)] if subject else [place_of(row), *said]))
        if len(shown) < len(members):
            yield Block("subitem", [say("more", n=len(members) - len(shown))])


def _citable(facts: Facts) -> Iterator[Block]:
    for scheme, name in _SCHEME_NAMES.items():
        cited = [
            (row.identifier.partition(":")[2], item.rank)
            for item in facts.brief.items
            for row in item.identifiers
            if item.is_changed and row.identifier.startswith(f"{scheme}:")
        ]
        parts: list[Inline] = []
        for value, rank in cited:
            parts += [", " * bool(parts) + f"{value.upper() if scheme == 'cve' else value} (", Ref(rank), ")"]
        if parts:
            yield Block("item", [name + facts.say.aside(len(cited)) + facts.say("colon"), *parts])


def _living_documents(facts: Facts) -> Iterator[Block]:
    say = facts.say
    for topic in facts.brief.topics.values():
        document, summary = topic.living_document, topic.summary
        if not document:
            yield Block("item", [say("no_living", topic=topic.name)])
            continue
        # A date alone ends its day.
        time = minute(document.updated_at).removesuffix(" 23:59") if document.updated_at else ""
        updated = time and say("updated", time=time)
        yield Block("item", joined([Code(document.path), document.version_label, updated]))
        label = f" ({document.next_version_label})" if document.next_version_label else ""
        advice = "new_version" if summary.warrants_new_version else "same_version"
        yield Block("subitem", [say(advice, label=label, n=summary.n_ready)])
        if backlog := _backlog(facts, topic):
            yield Block("subitem", [backlog])
        yield from _held_already(facts, topic)


def _held_already(facts: Facts, topic: Topic) -> Iterator[Block]:
    """So that whoever read of them in today's notes does not add them again."""
    held = [item for item in facts.brief.items if (item.topic, item.status) == (topic.name, "anchored")]
    named = [facts.reference(item.item_key, item.title) for item in held[:_HELD_NAMED]]
    if len(held) > len(named):
        named.append(facts.say("more", n=len(held) - len(named)))
    if named:
        yield Block("subitem", [facts.say("held_already"), *joined(named)])


def _edits(facts: Facts) -> Iterator[Block]:
    say = facts.say
    for topic in facts.brief.topics.values():
        if topic.edits and facts.brief.is_all_topics:
            yield Block("h3", [topic.name])
        for priority in _PRIORITIES:
            if edits := [edit for edit in topic.edits if edit.priority == priority]:
                yield Block("item", [Strong(say(f"priority_{priority}"))])
                yield from _edits_by_place(facts, topic, edits)
        if topic.edits and topic.living_document and (registers := topic.living_document.next_registers):
            yield Block("item", [say("registers") + ", ".join(registers)])


def _edits_by_place(facts: Facts, topic: Topic, edits: list[Edit]) -> Iterator[Block]:
    places: dict[str, list[Inline]] = {}
    for edit in edits:
        place = edit.section or facts.axis_name(topic.name, edit.axis)
        reason = facts.say.aside(facts.say(f"hold_{edit.hold_reason}")) if edit.priority == "hold" else ""
        places.setdefault(place, []).extend([facts.reference(edit.item_key, edit.title), f"{reason} "])
    for place, references in places.items():
        yield Block("subitem", [*references, f"→ {place}"])


def _near_misses(facts: Facts) -> Iterator[Block]:
    for miss in facts.brief.near_misses:
        title = shorten(without_tex(miss.title), _TITLE_CHARACTERS)
        topic = miss.topic if facts.brief.is_all_topics else None
        yield Block("item", joined([Link(title, miss.url), topic, Remark(near_miss_reason(miss, facts.say))]))


def _housekeeping(facts: Facts) -> Iterator[Block]:
    say, findings = facts.say, facts.brief.findings
    yield from _findings(facts, "housekeeping")
    if older := Counter(row.rule for row in findings if not row.is_news):
        yield Block("item", [say("older") + say.listed(say(rule) + say.aside(n) for rule, n in older.items())])


def _files(facts: Facts) -> Iterator[Block]:
    say = facts.say
    owners: dict[str, list[str]] = {}
    for file in facts.brief.files:
        owners.setdefault(file.author or say(file.kind), []).append(file.path)
    for owner, paths in owners.items():
        names = ", ".join(path.rpartition("/")[2] for path in paths)
        is_named = len(paths) <= _FILES_NAMED and len(names) < _FILE_NAME_CHARACTERS
        yield Block("item", [owner + say.aside(_file_count(facts, paths)) + (say("colon") + names) * is_named])


def _file_count(facts: Facts, paths: list[str]) -> str:
    """A file that yielded little or nothing was opened, but cannot be called checked."""
    thin = {row.path for row in facts.brief.findings if row.rule == "thin_note"}.intersection(paths)
    return facts.say("with_thin", n=len(paths), thin=len(thin)) if thin else str(len(paths))


def _gaps(facts: Facts) -> Iterator[Block]:
    yield from _findings(facts, "gaps")
    if facts.brief.n_unplaced:
        yield Block("item", [facts.say("unplaced", n=facts.brief.n_unplaced)])
