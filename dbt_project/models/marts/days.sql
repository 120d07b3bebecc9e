select
    day,
    starts_at,
    ends_at,
    n_notes
from {{ ref('int_days') }}
