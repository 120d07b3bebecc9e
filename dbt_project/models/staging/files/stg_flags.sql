select
    entry_id,
    file_id,
    line,
    meaning,
    distance,
    wording
from {{ source('raw', 'flags') }}
