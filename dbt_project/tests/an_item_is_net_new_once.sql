select
    topic,
    item_key
from {{ ref('int_daily_increment') }}
where status = 'net_new'
group by topic, item_key
having count(*) > 1
