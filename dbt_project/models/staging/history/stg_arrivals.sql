select
    file_id,
    entry_id,
    arrival
from {{ source('raw', 'arrivals') }}
