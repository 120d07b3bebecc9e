{{ config(materialized='table_function', parameters=['of_topic', 'since', 'until']) }}

with held as (
    select item_key from {{ ref('int_holdings') }}
    where topic = of_topic and valid_from < since::timestamptz and since::timestamptz <= valid_to
),

states as (
    select * from {{ ref('int_item_states') }}
    where valid_from < until::timestamptz and until::timestamptz <= valid_to
),

mentioned as (
    select * from {{ ref('increment') }}(since, until)
    where topic = of_topic
)

select
    of_topic::text as topic,
    item_key,
    items.title,
    items.first_seen_at,
    coalesce(states.n_sources, 1) as n_sources,
    coalesce(
        mentioned.status,
        {{ status_of(
            'item_key in (select held.item_key from held)', 'coalesce(items.first_seen_at >= since::timestamptz, true)'
        ) }}
    ) as status
from {{ ref('int_items') }} as items
left join states using (item_key)
left join mentioned using (item_key)
