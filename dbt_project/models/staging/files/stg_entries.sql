select
    entry_id,
    file_id,
    line,
    shape,
    title,
    other_title,
    title_is_marked,
    section_line,
    body,
    lower(left(body, 400)) as lead,
    category,
    rule,
    filed_by,
    own_time,
    own_time_has_clock
from {{ source('raw', 'entries') }}
