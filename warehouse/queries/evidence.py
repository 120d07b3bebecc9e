"""What stands behind the rows of an increment, as of the window's end."""

from netnew.results.brief import IncrementRow, Item
from netnew.results.evidence import Correction, Identifier, KeyPoint, Mention, Neighbour, Placement, Standing
from netnew.warehouse.queries.windows import Window
from netnew.warehouse.reading import Warehouse, any_of, moment


def with_evidence(warehouse: Warehouse, window: Window, rows: list[IncrementRow], *, complete: bool) -> list[Item]:
    """Unless `complete`, only the rows that changed get any, and only the top ones get quotes and neighbours."""
    listed = "item_key in " + any_of(row.item_key for row in rows if complete or row.is_changed)
    featured = "item_key in " + any_of(row.item_key for row in rows if complete or row.is_featured)
    known = f"noted_at < {moment(window.until)}"
    in_topic = "[topic, item_key]::text[2]"

    mentions = warehouse.fetch_by(
        "item_key",
        Mention,
        f"mentions where {listed} and role = 'subject' and {known} order by noted_at, path, line",
        without=() if complete else ("publishers",),
    )
    identifiers = warehouse.fetch_by("item_key", Identifier, f"item_identifiers where {listed} order by identifier")
    key_points = warehouse.fetch_by(
        "item_key", KeyPoint, f"key_points where {featured} and {known} and not restates order by rank"
    )
    neighbours = warehouse.fetch_by(in_topic, Neighbour, f"neighbours where {featured} order by rank")
    placements = warehouse.fetch_by(in_topic, Placement, f"placements where {listed} order by rank")
    comments = warehouse.fetch_by("item_key", Correction, "corrections where comment is not null order by position")
    before = _standings_before(warehouse, window, rows)
    return [
        Item(
            **vars(row),
            mentions=mentions[row.item_key],
            key_points=key_points[row.item_key],
            neighbours=neighbours[row.topic, row.item_key],
            identifiers=identifiers[row.item_key],
            placements=placements[row.topic, row.item_key],
            comments=[str(said.comment) for said in comments[row.item_key] if said.topic in (None, row.topic)],
            before=before.get(row.item_key),
        )
        for row in rows
    ]


def _standings_before(warehouse: Warehouse, window: Window, rows: list[IncrementRow]) -> dict[str, Standing]:
    """What has arrived since the last brief has no one moment to compare with."""
    moved = [row.item_key for row in rows if row.is_changed and row.status != "net_new"]
    if window.arrivals or not moved:
        return {}
    at_start = f"valid_from < {moment(window.since)} and {moment(window.since)} <= valid_to"
    states = warehouse.fetch_by("item_key", Standing, f"item_states where item_key in {any_of(moved)} and {at_start}")
    return {item_key: state for item_key, [state] in states.items()}
