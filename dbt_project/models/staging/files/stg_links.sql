select
    entry_id,
    file_id,
    line,
    role,
    identifier,
    url,
    host,
    site
from {{ source('raw', 'links') }}
