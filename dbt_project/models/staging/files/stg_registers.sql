select
    file_id,
    register,
    highest
from {{ source('raw', 'registers') }}
