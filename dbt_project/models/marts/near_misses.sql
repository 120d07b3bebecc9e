select
    day,
    topic,
    item_key,
    title,
    score,
    reason,
    rule,
    rank
from {{ ref('int_near_misses') }}
