"""Finds an item from whatever a person has to hand, and fetches all that is known of it."""

from netnew.core.decoding import narrow
from netnew.core.errors import NetnewError
from netnew.core.tex import without_tex
from netnew.results.evidence import Correction, NearMiss, Placement, Standing
from netnew.results.explanation import Explanation, Ranking, RuledIdentifier, RuledMention, TranslatedFinding
from netnew.warehouse.queries.sightings import match_items, spellings_of
from netnew.warehouse.reading import Row, Warehouse, literal

_CHOICES_SHOWN = 10


def find_by_identifier(warehouse: Warehouse, written: str) -> Row | None:
    """The row of `item_identifiers` for a key, an id in any spelling, or a URL."""
    for spelling in spellings_of(written):
        if rows := warehouse.rows(f"select * from item_identifiers where identifier = {literal(spelling)}"):
            return rows[0]
    return None


def find_item(warehouse: Warehouse, written: str) -> str:
    if known := find_by_identifier(warehouse, written):
        return str(known["item_key"])
    words = narrow(written).strip().lower()
    if not words:
        raise NetnewError("no item is named; give an identifier, a URL or part of a title")
    part = literal(words)
    rows = warehouse.rows(f"""
        select item_key, any_value(items.title) as title, bool_or(lower(mentions.title) = {part}) as is_whole
        from mentions join items using (item_key)
        where role = 'subject' and contains(lower(mentions.title), {part})
        group by item_key order by is_whole desc, count(*) desc, item_key
    """)
    if not rows and (match := match_items(warehouse, [written]).get(written)):
        return match[0]
    rows = rows or _titles_as_printed(warehouse, words)
    if not rows:
        raise NetnewError(f"no item has {written!r} as an identifier or URL, or in its title")
    if len(rows) > 1 and (not rows[0]["is_whole"] or rows[1]["is_whole"]):
        choices = "".join(f"\n  {row['item_key']}  {without_tex(row['title'])}" for row in rows[:_CHOICES_SHOWN])
        raise NetnewError(f"{len(rows)} items have {written!r} in their title; give one's key:{choices}")
    return str(rows[0]["item_key"])


def _titles_as_printed(warehouse: Warehouse, words: str) -> list[Row]:
    """A brief prints `C$^2$KV` as `C²KV`, and a reader copies that."""
    with_tex = warehouse.rows(r"select item_key, title from items where regexp_matches(title, '[$\\]') order by 1")
    printed = ((row, narrow(without_tex(row["title"])).lower()) for row in with_tex)
    found = [row | {"is_whole": title == words} for row, title in printed if words in title]
    return sorted(found, key=lambda row: not row["is_whole"])


def fetch_explanation(warehouse: Warehouse, written: str) -> Explanation:
    of_item = f"where item_key = {literal(find_item(warehouse, written))}"
    [item] = warehouse.rows(f"select * exclude (n_notes, n_authors) from items {of_item}")
    is_past = "valid_from < (select max(ends_at) from days)"
    is_first_miss = "day = min(day) over (partition by topic)"
    translations = "(select finding_key, first_seen_on, message_zh from finding_history)"
    findings = f"findings inner join {translations} using (finding_key, first_seen_on)"
    key_first = "identifier != item_key, merged_into is null, identifier"
    return Explanation(
        **item,
        identifiers=warehouse.fetch(RuledIdentifier, f"item_identifiers {of_item} order by {key_first}"),
        mentions=warehouse.fetch(RuledMention, f"mentions {of_item} order by noted_at, path, line"),
        standings=warehouse.fetch(Standing, f"item_states {of_item} and {is_past} order by valid_from"),
        placements=warehouse.fetch(Placement, f"placements {of_item} order by topic, rank"),
        near_misses=warehouse.fetch(NearMiss, f"near_misses {of_item} qualify {is_first_miss} order by topic"),
        rankings=warehouse.fetch(Ranking, f"daily_increment {of_item} and is_changed order by day, topic"),
        findings=warehouse.fetch(TranslatedFinding, f"{findings} {of_item} order by rule"),
        corrections=warehouse.fetch(Correction, f"corrections {of_item} order by position"),
    )
