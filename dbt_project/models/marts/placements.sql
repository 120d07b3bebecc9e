select
    item_key,
    topic,
    axis,
    rank,
    score,
    reason,
    fit,
    relevance,
    rule,
    axis_rule,
    section,
    section_line
from {{ ref('int_placements') }}
