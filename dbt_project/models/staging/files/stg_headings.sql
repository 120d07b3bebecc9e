select
    file_id,
    line,
    parent_line,
    title,
    written,
    meaning,
    level,
    depth
from {{ source('raw', 'headings') }}
