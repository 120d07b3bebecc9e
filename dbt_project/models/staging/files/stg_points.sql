select
    entry_id,
    ordinal,
    line,
    wording
from {{ source('raw', 'points') }}
