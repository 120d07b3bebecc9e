{{ config(materialized='table_function', parameters=['since', 'until', 'arrived_after := null']) }}

select
    topic,
    {{ increment_tallies() }}
from {{ ref('increment') }}(since, until, arrived_after := arrived_after)
group by topic
