select
    topic,
    item_key,
    rank,
    neighbour_key,
    title,
    path,
    line
from {{ ref('int_neighbours') }}
