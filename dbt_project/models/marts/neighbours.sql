select
    topic,
    item_key,
    rank,
    neighbour_key,
    title,
    path,
    line,
    closeness
from {{ ref('int_neighbours') }}
