"""Reads one file as a build would, with no warehouse."""

import os
from collections import Counter
from pathlib import Path

from netnew.core.config import Config
from netnew.core.errors import NetnewError, UnreadableError
from netnew.core.scan import MARKDOWN, Source, cause_of, read_bytes
from netnew.extract.fields.identifiers import SCHEMES
from netnew.extract.kinds.documents import read_document
from netnew.extract.kinds.rules import read_rules, read_seed
from netnew.extract.markers import Markers
from netnew.extract.records import Document, Entry, Notice
from netnew.results.preview import Preview, PreviewEntry, UnreadLink


def preview(file: Path, config: Config) -> Preview:
    """A file that lies outside the knowledge base's folders is read as an inbox note."""
    path = _path_in(config.root, file)
    kind = _kind_of(path, config)
    try:
        data = read_bytes(str(file), config)
    except (OSError, UnreadableError) as error:
        cause = "it is a folder; name one file in it" if file.is_dir() else cause_of(error)
        raise NetnewError(f"cannot preview {file}: {cause}") from error
    document = read_document(path, kind, data, config, _markers(config))
    if not document.is_read:
        raise NetnewError(f"cannot preview {file}: {document.problem}")
    entries = [_shown(entry) for entry in document.entries if entry.shape != "prose"]
    return Preview(
        path=path,
        kind=kind,
        form=document.form,
        noted_at=document.noted_at,
        time_basis=document.time_basis,
        problems=list(filter(None, (document.problem, *map(_worded, document.notices)))),
        is_thin=kind == "note" and _is_thin(document, len(entries)),
        is_guesswork=_is_guesswork(entries),
        entries=entries,
        unread_links=[UnreadLink(*link) for link in document.unread_links],
    )


def _path_in(root: Path, file: Path) -> str:
    """A linked file counts where its link lies, as in a build."""
    place = file.parent.resolve() / file.name
    path = place.relative_to(root) if place.is_relative_to(root) else Path(place.name)
    return os.fsencode(path.as_posix()).decode(errors="backslashreplace")


def _kind_of(path: str, config: Config) -> str:
    folders = config.folders
    if path.lower().endswith(".json"):
        return "candidates"
    if not path.lower().endswith(MARKDOWN):
        raise NetnewError(f"cannot preview {path}: netnew reads only .md, .markdown and .json files")
    if path.lower() == folders.queue.lower():
        return "queue"
    kinds = {folders.cards: "card", folders.knowledge: "living_doc"}
    return next((kind for folder, kind in kinds.items() if path.startswith(f"{folder}/")), "note")


def _markers(config: Config) -> Markers:
    files = sorted((config.root / config.folders.rules).rglob("*"))
    sources = [Source(file.name, "rules", str(file), "") for file in files if file.name.lower() == "markers.csv"]
    return Markers(read_rules(sources, config).markers())


def _worded(notice: Notice) -> str:
    """As its finding is."""
    message = next(row["message_en"] for row in read_seed("finding_rules") if row["rule"] == notice.rule)
    return f"line {notice.line}: {message.format(notice.detail)}"


def _finding_thresholds() -> dict[str, float]:
    return {row["name"]: float(row["value"]) for row in read_seed("finding_thresholds")}


def _is_thin(document: Document, n_entries: int) -> bool:
    least = _finding_thresholds()
    n_unread = sum(not link.is_background for link in document.unread_links)
    is_long_and_empty = not n_entries and document.n_characters >= least["thin_characters"]
    leaves_many_links = n_unread > n_entries and n_unread >= least["thin_unread_links"]
    much_text = max(least["thin_unread_characters"], least["thin_unread_share"] * document.n_characters)
    return is_long_and_empty or leaves_many_links or document.n_unread_characters >= much_text


def _is_guesswork(entries: list[PreviewEntry]) -> bool:
    least, guessing = _finding_thresholds(), {row["rule"] for row in read_seed("guessing_rules")}
    found_by = Counter(entry.rule for entry in entries)
    shows_a_habit = len(entries) >= least["entries_for_a_habit"]
    n_guessed = sum(n for rule, n in found_by.items() if rule in guessing or (shows_a_habit and n == 1))
    enough = max(min(len(entries), least["guessed_entries"]), least["guessed_share"] * len(entries))
    return bool(entries) and n_guessed >= enough


def _shown(entry: Entry) -> PreviewEntry:
    subjects = [link.identifier for link in entry.links if link.role == "subject"]
    return PreviewEntry(
        line=entry.line,
        title=entry.title,
        identifier=min(subjects, key=lambda subject: SCHEMES.index(subject.partition(":")[0]), default=None),
        rule=entry.rule,
        noted_at=entry.own_time,
        flags=sorted({flag.meaning for flag in entry.flags}),
        cites=[link.identifier for link in entry.links if link.role != "subject"],
        key_points=[point.wording for point in entry.points],
    )
