"""`seen` and `search` as text or JSON."""

from collections.abc import Sequence

from netnew.core.tex import without_tex
from netnew.core.text import one_line
from netnew.report.tables import to_json
from netnew.results.lookup import Hit, Sighting

_STATUSES = {"reported": "seen", "held": "seen", "set_aside": "set aside", "cited": "only cited", "unseen": "new"}


def render_sightings(sightings: Sequence[Sighting], form: str) -> str:
    return to_json(sightings) if form == "json" else "".join(f"{_sighting(sighting)}\n" for sighting in sightings)


def render_hits(hits: Sequence[Hit], form: str) -> str:
    if form == "json":
        return to_json(hits)
    return "\n".join(map(_hit, hits)) or "No note has all of these words.\n"


def _sighting(sighting: Sighting) -> str:
    facts = [
        sighting.item_key,
        sighting.title != sighting.item_key and without_tex(sighting.title or ""),
        sighting.first_seen_at and f"first seen {sighting.first_seen_at:%Y-%m-%d}",
        sighting.n_sources and f"sources: {sighting.n_sources}",
        sighting.held_in and f"held in {', '.join(sighting.held_in)}",
    ]
    found = " → " + " · ".join(str(fact) for fact in facts if fact) if sighting.seen else ""
    return f"{_STATUSES[sighting.status]:<10}  {one_line(sighting.query + found)}"


def _hit(hit: Hit) -> str:
    place = [
        hit.item_key,
        hit.day and str(hit.day),
        f"{hit.path}:{hit.line}",
        hit.n_files > 1 and f"in {hit.n_files} files",
    ]
    heading = without_tex(hit.title) if hit.item_key else "Outside any entry"
    return f"{one_line(heading)}\n  {one_line(' · '.join(str(fact) for fact in place if fact))}\n  {hit.snippet}\n"
