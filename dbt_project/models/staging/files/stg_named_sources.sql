select
    entry_id,
    file_id,
    source_name,
    is_file,
    is_official
from {{ source('raw', 'named_sources') }}
