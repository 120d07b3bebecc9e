select
    file_id,
    line,
    rule,
    detail
from {{ source('raw', 'notices') }}
