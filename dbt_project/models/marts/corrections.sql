select
    item_key,
    identifier,
    topic,
    decision,
    set_axis,
    same_as,
    split,
    comment,
    position,
    verified_until
from {{ ref('int_corrections') }}
