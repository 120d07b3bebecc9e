select
    item_key,
    topic,
    axis,
    rank,
    score,
    reason,
    fit,
    relevance
from {{ ref('int_placements') }}
