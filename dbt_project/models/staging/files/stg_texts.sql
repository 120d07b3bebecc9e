select
    entry_id,
    file_id,
    line,
    text
from {{ source('raw', 'texts') }}
