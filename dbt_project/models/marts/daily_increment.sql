select increment.*
from {{ ref('days') }} as days
cross join lateral {{ ref('increment') }}(days.starts_at, days.ends_at) as increment
