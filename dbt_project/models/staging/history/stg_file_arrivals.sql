select
    path,
    digest,
    arrival
from {{ source('history', 'file_arrivals') }}
