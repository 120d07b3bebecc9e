"""`check`'s findings as lines. Many of one kind are summed up."""

from itertools import groupby

from netnew.report.document import Block, Code, joined
from netnew.results.evidence import Finding

LISTED_PER_RULE = 10


def check_report(findings: list[Finding], *, list_all: bool) -> list[Block]:
    """Errors are always listed in full, since they fail the check."""
    blocks = []
    for (severity, rule), group in groupby(findings, key=lambda finding: (finding.severity, finding.rule)):
        members = list(group)
        shown = members if list_all or severity == "error" else members[:LISTED_PER_RULE]
        blocks += [Block("h2", [f"{severity}: {rule} ({len(members)})"]), Block("paragraph", [members[0].next_step])]
        for finding in shown:
            blocks.append(Block("item", joined([finding.finding_key, place_of(finding)])))
            blocks.append(Block("subitem", [f"{finding.message} · open {finding.age_days} d · due {finding.due_on}"]))
        if len(shown) < len(members):
            blocks.append(Block("item", [f"and {len(members) - len(shown)} more; --all lists them"]))
    n_errors = sum(finding.severity == "error" for finding in findings)
    return [Block("paragraph", [f"Open findings: {len(findings)}. Errors: {n_errors}."]), *blocks]


def place_of(finding: Finding) -> Code | None:
    return Code(finding.path + (f":{finding.line}" if finding.line else "")) if finding.path else None
