select
    position,
    identifier,
    lower(topic) as topic,
    decision,
    set_axis,
    same_as,
    string_split_regex(split, '\s+') as split_off,
    comment
from {{ source('raw', 'team_corrections') }}
