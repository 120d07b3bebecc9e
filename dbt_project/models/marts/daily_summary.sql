select
    day,
    topic,
    {{ increment_tallies() }}
from {{ ref('daily_increment') }}
group by day, topic
