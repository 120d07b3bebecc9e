select
    entry_id,
    file_id,
    line,
    role,
    identifier,
    url,
    host,
    site,
    former_identifier
from {{ source('raw', 'links') }}
