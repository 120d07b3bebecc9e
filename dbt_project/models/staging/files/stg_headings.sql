select
    file_id,
    line,
    parent_line,
    title,
    written,
    meaning
from {{ source('raw', 'headings') }}
