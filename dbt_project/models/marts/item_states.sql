select
    item_key,
    valid_from,
    valid_to,
    n_sources,
    n_publishers,
    evidence,
    credibility,
    is_disputed,
    is_doubted
from {{ ref('int_item_states') }}
