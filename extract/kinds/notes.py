"""What only an inbox note has: a form, and perhaps a time for each section."""

from datetime import tzinfo

from netnew.extract.fields.dates import Moment, path_moment
from netnew.extract.markers import Markers
from netnew.extract.records import Document, Entry, Notice
from netnew.extract.shapes.dated import times_of
from netnew.extract.shapes.entries import read_entry
from netnew.extract.shapes.finder import find_entries
from netnew.extract.shapes.forms import Form
from netnew.extract.shapes.found import Found
from netnew.extract.shapes.names import name_in_path, without_kind_of_note
from netnew.extract.shapes.signs import is_full_title
from netnew.extract.tree.nodes import Node


def read_note(document: Document, path: str, nodes: list[Node], zone: tzinfo, markers: Markers) -> list[Found]:
    """Gives the document its form and entries."""
    form, found, jottings = find_entries(nodes, path, markers, is_dated=bool(document.noted_at))
    document.entries = [read_entry(each, markers) for each in found]
    if jottings:
        first = min(each.node.line for each in jottings)
        document.notices.append(Notice(first, "unread_list", str(len(jottings))))
    if form is Form.SINGLE:
        entry = document.entries[0]
        if not (lead := found[0].lead):
            _name_by_its_file(entry, nodes, path)
        elif not entry.title and not markers.of_label(lead.head.text):
            entry.title = lead.head.text  # `Lending projects` would be a stock heading anywhere but at the top
        entry.title = entry.title and without_kind_of_note(entry.title, markers)
    else:
        noted = Moment(document.noted_at, document.has_clock) if document.noted_at else None
        times = times_of(found, noted, path_moment(path, zone), zone)
        for entry, time in zip(document.entries, times, strict=True):
            if time:
                entry.own_time, entry.own_time_has_clock, form = time.at, time.has_clock, Form.LOG
    document.form = form.value
    return found


def _name_by_its_file(entry: Entry, nodes: list[Node], path: str) -> None:
    """For a note that has no title at its top. A plain heading further down names only a part of it."""
    lead = next((node for node in nodes[1:] if node.line == entry.line), nodes[0])
    is_a_part = lead.shape == "heading" and lead is not nodes[1] and not is_full_title(lead.title.text)
    entry.title = name_in_path(path) or (None if is_a_part else entry.title)
    entry.line = nodes[1].line if is_a_part else entry.line


def without_date_of_paper(header: list[Node]) -> list[Node]:
    """On a page that a reference manager wrote, `date` is when the paper came out."""
    is_record = any("record" in node.meanings for node in header)
    return [node for node in header if not (is_record and "any_date" in node.meanings)]
