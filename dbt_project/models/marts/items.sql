select
    item_key,
    kind,
    title,
    url,
    first_seen_at,
    n_notes,
    n_authors,
    n_sources,
    n_publishers,
    evidence,
    credibility
from {{ ref('int_items') }}
