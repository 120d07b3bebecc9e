"""Whether the team has an item already, for many keys at once."""

import json
from collections.abc import Iterable, Sequence

from netnew.core.decoding import narrow, printable
from netnew.extract.fields.identifiers import find_pointers, link_pointer
from netnew.results.lookup import Sighting
from netnew.warehouse.reading import Row, Warehouse, literal


def fetch_sightings(warehouse: Warehouse, queries: Sequence[str]) -> list[Sighting]:
    """One answer for each query, in their order."""
    matches = match_items(warehouse, queries)
    items = _items(warehouse, (item_key for item_key, _ in matches.values()))
    return [
        _sighting(query, items[matches[query][0]], matches[query][1]) if query in matches else Sighting(query)
        for query in queries
    ]


def match_items(warehouse: Warehouse, queries: Sequence[str]) -> dict[str, tuple[str, str]]:
    """The key of each query's item and what matched it, for the queries that have one. An identifier decides first."""
    spellings = {query: spellings_of(query) for query in queries}
    asked = _as_list(spelling for found in spellings.values() for spelling in found)
    known = warehouse.rows(
        f"select identifier, item_key from item_identifiers where identifier in (select unnest({asked}))"
    )
    item_of = {row["identifier"]: row["item_key"] for row in known}
    matches, titles = {}, {}
    for query, found in spellings.items():
        if identifier := next((spelling for spelling in found if spelling in item_of), None):
            matches[query] = (item_of[identifier], "identifier")
        elif title := _title_in(query):
            titles[query] = title
    if titles:
        named = {row["title"]: row for row in warehouse.rows(f"from items_named({_as_list(titles.values())})")}
        for query, title in titles.items():
            if row := named.get(title):
                matches[query] = (row["item_key"], row["reason"])
    return matches


def spellings_of(written: str) -> list[str]:
    """The identifiers that a key, an id in any spelling or a URL may stand for, the likeliest first."""
    text = narrow(written).strip()
    as_one_link = link_pointer(text) if "://" in text and " " not in text else None
    pointers = sorted(filter(None, [as_one_link, *find_pointers(text)]), key=lambda pointer: not pointer.is_citable)
    return list(dict.fromkeys([written, text, text.lower(), *(pointer.identifier for pointer in pointers)]))


def _title_in(query: str) -> str:
    """What a query says besides its links. Two papers may share a title, so an unknown id leaves none."""
    text = narrow(printable(query))
    for pointer in reversed(find_pointers(text)):
        if pointer.is_citable:
            return ""
        text = text[: pointer.start] + text[pointer.end :]
    return text.replace("]()", "").strip(" \t-*[<>|")


def _items(warehouse: Warehouse, item_keys: Iterable[str]) -> dict[str, Row]:
    rows = warehouse.rows(f"""
        with held as (select item_key, list(distinct topic) as held_in from held_items group by item_key)
        select item_key, title, first_seen_at, n_notes, n_sources, held_in from items left join held using (item_key)
        where item_key in (select unnest({_as_list(item_keys)}))
    """)
    return {row["item_key"]: row for row in rows}


def _sighting(query: str, item: Row, matched_by: str) -> Sighting:
    is_reported = item["first_seen_at"] is not None
    status = "reported" if is_reported else "held" if item["held_in"] else "set_aside" if item["n_notes"] else "cited"
    return Sighting(
        query=query,
        seen=True,
        status=status,
        matched_by=matched_by,
        item_key=item["item_key"],
        title=item["title"],
        first_seen_at=item["first_seen_at"],
        n_sources=item["n_sources"] if is_reported else 0,
        held_in=sorted(item["held_in"] or ()),
    )


def _as_list(texts: Iterable[str]) -> str:
    """As a literal, since DuckDB is slow to bind a parameter."""
    return f"{literal(json.dumps(list(texts), ensure_ascii=False))}::json::text[]"
