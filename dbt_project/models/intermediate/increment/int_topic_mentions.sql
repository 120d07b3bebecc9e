{{ config(materialized='table') }}

with placements as (
    select * from {{ ref('int_placements') }}
    where rank = 1
),

listed as (
    select * from {{ ref('int_listed_entries') }}
),

n_points as (
    select
        entry_id,
        count(*) as n_points
    from {{ ref('stg_points') }}
    semi join listed using (entry_id)
    group by entry_id
)

select
    placements.topic,
    listed.*,
    min(listed.noted_until) over (partition by placements.topic, listed.item_key) as known_by,
    -- On a day with dates alone, both sit at its end, and the version comes last.
    exists(
        select 1 from {{ ref('int_holdings') }} as holdings
        where
            holdings.topic = placements.topic and holdings.item_key = listed.item_key
            and holdings.valid_from < listed.noted_until and listed.noted_until <= holdings.valid_to
    ) as is_held,
    placements.fit,
    placements.axis,
    placements.relevance,
    coalesce(n_points.n_points, 0) as n_points,
    items.title,
    items.kind,
    items.url,
    items.first_seen_at
from listed
inner join placements on listed.item_key = placements.item_key
inner join {{ ref('int_items') }} as items on listed.item_key = items.item_key
left join n_points on listed.entry_id = n_points.entry_id
