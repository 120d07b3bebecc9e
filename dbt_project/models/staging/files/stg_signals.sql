select
    entry_id,
    file_id,
    signal,
    value
from {{ source('raw', 'signals') }}
