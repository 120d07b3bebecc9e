"""Findings as lines. Many of one kind are summed up."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import groupby

from netnew.core.text import shorten
from netnew.report.document import Block, Code, Inline, Strong
from netnew.report.wording import Wording
from netnew.results.brief import Brief
from netnew.results.evidence import Finding

DOUBTS = ("disputed", "unverified_claim")
GAPS = ("unreadable_file", "undated_note")
_LISTED_PER_RULE = 10
_CHARACTERS_PER_RULE = 900


def finding_blocks(brief: Brief, say: Wording, is_wanted: Callable[[str], bool]) -> Iterator[Block]:
    numbers = {item.item_key: item.rank for item in brief.items if item.is_changed}
    wanted = [finding for finding in brief.findings if is_wanted(finding.rule) and finding.is_news]
    for rule, group in groupby(wanted, key=lambda finding: finding.rule):
        findings = list(group)
        suffix = "_zh" if say.language == "zh" else ""
        yield Block("item", [Strong(say(rule)), f" ({len(findings)}) · {getattr(findings[0], 'next_step' + suffix)}"])
        size = sum(len(finding.message) + len(finding.path or "") for finding in findings)
        is_readable = len(findings) <= _LISTED_PER_RULE and (rule in DOUBTS + GAPS or size <= _CHARACTERS_PER_RULE)
        shown = findings if is_readable else findings[: _LISTED_PER_RULE if rule in DOUBTS + GAPS else 2]
        for finding in shown:
            number = numbers.get(finding.item_key or "")
            subject = f"#{number}" if number else shorten(finding.title or "", 70)
            age = say("age", n=finding.age_days) if finding.age_days else ""
            facts = (subject, getattr(finding, "message" + suffix), age, say("due", day=finding.due_on))
            yield Block("subitem", [" · ".join(filter(None, facts)), *_place(finding)])
        if len(shown) < len(findings):
            yield Block("subitem", [say("more", n=len(findings) - len(shown))])


def older_findings(brief: Brief, say: Wording) -> Iterator[Block]:
    if counts := Counter(finding.rule for finding in brief.findings if not finding.is_news):
        yield Block("item", [say("older") + ", ".join(f"{say(rule)} ({n})" for rule, n in counts.items())])


def check_report(findings: list[Finding], *, list_all: bool) -> list[Block]:
    """Errors are always listed in full, since they fail the check."""
    blocks = []
    for (severity, rule), group in groupby(findings, key=lambda finding: (finding.severity, finding.rule)):
        members = list(group)
        shown = members if list_all or severity == "error" else members[:_LISTED_PER_RULE]
        blocks += [Block("h2", [f"{severity}: {rule} ({len(members)})"]), Block("paragraph", [members[0].next_step])]
        for finding in shown:
            blocks.append(Block("item", [finding.finding_key, *_place(finding)]))
            blocks.append(Block("subitem", [f"{finding.message} · open {finding.age_days} d · due {finding.due_on}"]))
        if len(shown) < len(members):
            blocks.append(Block("item", [f"and {len(members) - len(shown)} more; --all lists them"]))
    n_errors = sum(finding.severity == "error" for finding in findings)
    return [Block("paragraph", [f"Open findings: {len(findings)}. Errors: {n_errors}."]), *blocks]


def _place(finding: Finding) -> list[Inline]:
    return [" · ", Code(finding.path + (f":{finding.line}" if finding.line else ""))] if finding.path else []
