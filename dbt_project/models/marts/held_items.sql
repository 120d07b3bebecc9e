select
    topic,
    item_key,
    path,
    min(line) as line
from {{ ref('int_holdings') }}
where valid_to = {{ forever() }}
group by topic, item_key, path
