select
    entry_id,
    ordinal,
    line,
    wording,
    language
from {{ source('raw', 'points') }}
