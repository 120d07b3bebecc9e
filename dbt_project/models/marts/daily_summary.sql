select
    day,
    topic,
    {{ increment_tallies() }}
from {{ ref('int_daily_increment') }}
group by day, topic
