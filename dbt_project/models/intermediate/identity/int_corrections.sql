select
    known.item_key,
    corrections.identifier,
    corrections.topic,
    corrections.decision,
    corrections.set_axis,
    corrections.same_as,
    array_to_string(corrections.split_off, ' ') as split,
    corrections.comment,
    corrections.position,
    corrections.verified_until
from {{ ref('stg_corrections') }} as corrections
left join {{ ref('int_item_identifiers') }} as known using (identifier)
