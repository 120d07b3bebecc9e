select
    item_key,
    rank,
    quote,
    is_chinese,
    path,
    line,
    noted_at
from {{ ref('int_key_points') }}
