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
    category
from {{ source('raw', 'entries') }}
