{{ config(materialized='table_function', parameters=['since', 'until', 'arrived_after := null', 'new_items := null']) }}

select
    topic,
    {{ increment_tallies() }}
from {{ ref('combined_increment') }}(since, until, arrived_after := arrived_after, new_items := new_items)
group by topic
