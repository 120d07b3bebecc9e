{{ config(materialized='table_function', parameters=['since', 'until', 'arrived_after := null', 'new_items := null']) }}

select
    topic,
    {{ increment_tallies() }}
from {{ window_rows(ref('increment')) }}
group by topic
