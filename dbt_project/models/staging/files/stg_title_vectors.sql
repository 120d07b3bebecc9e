select
    title,
    vector
from {{ source('raw', 'title_vectors') }}
where vector is not null
