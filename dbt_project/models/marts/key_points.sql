select
    item_key,
    rank,
    quote,
    is_chinese,
    path,
    line,
    noted_at,
    restates
from {{ ref('int_key_points') }}
