"""What a draft adds and leaves out, in words and as JSON."""

from dataclasses import fields

from netnew.core.text import one_line, shorten
from netnew.report.tables import to_json
from netnew.results.draft import Draft

_REASONS = {
    "no_register": "it is disputed or unverified, and the document has no register",
    "in_register": "a reviewer verified it, but it still stands in a register; delete that line, and draft it again",
    "already_held": "the document has it",
    "not_in_backlog": "the topic's backlog does not have it",
    "not_read_back": "netnew would not find it again by this title; add it by hand",
}


def render_draft(draft: Draft, form: str) -> str | bytes:
    if form == "diff":
        return draft.diff
    shown = {field.name: getattr(draft, field.name) for field in fields(draft) if field.name != "diff_text"}
    return to_json(shown | {"diff": draft.diff_text})


def summary(draft: Draft) -> list[str]:
    if not draft.edits:
        lines = [f"Nothing to add to {draft.path}."]
    else:
        verb = "Added" if draft.is_applied else "Would add"
        n_items = f"{len(draft.edits)} item{'s' * (len(draft.edits) > 1)}"
        stamps = [draft.version, f"updated {draft.updated_at:%Y-%m-%d %H:%M}" if draft.updated_at else None]
        stamp = f" ({', '.join(filter(None, stamps))})" if any(stamps) else ""
        lines = [f"{verb} {n_items} to {draft.path}{stamp}."]
    for edit in draft.edits if draft.is_applied else ():
        lines.append(f"line {edit.line}, {edit.register or edit.section}: {shorten(edit.title, 70)}")
    lines += [f"New heading: {heading}" for heading in draft.new_headings]
    lines += [f"Left out {shorten(each.title, 70)}: {_REASONS[each.reason]}." for each in draft.left_out]
    return [one_line(line) for line in lines]
