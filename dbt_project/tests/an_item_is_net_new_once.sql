-- Over the newest days only: this runs at every build, and costs days times mentions.
with recent_days as (
    select * from {{ ref('days') }}
    order by day desc
    limit 90
)

select
    increment.topic,
    increment.item_key
from recent_days
cross join lateral {{ ref('increment') }}(recent_days.starts_at, recent_days.ends_at) as increment
where increment.status = 'net_new'
group by increment.topic, increment.item_key
having count(*) > 1
