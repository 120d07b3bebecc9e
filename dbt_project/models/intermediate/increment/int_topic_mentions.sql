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
),

pins as (
    select distinct
        placements.item_key,
        placements.topic
    from {{ ref('int_corrections') }} as corrections
    inner join placements on corrections.item_key = placements.item_key
    where corrections.decision = 'pin' and coalesce(corrections.topic, placements.topic) = placements.topic
)

select
    placements.topic,
    listed.*,
    min(listed.noted_until) over (partition by placements.topic, listed.item_key) as known_by,
    held.is_held,
    held.n_held_on_axis,
    placements.fit,
    placements.axis,
    placements.relevance,
    coalesce(n_points.n_points, 0) as n_points,
    acclaim.score,
    acclaim.votes,
    coalesce(acclaim.is_highlighted, false) as is_highlighted,
    pins.item_key is not null as is_pinned,
    items.title,
    items.kind,
    items.url,
    items.first_seen_at
from listed
inner join placements on listed.item_key = placements.item_key
inner join {{ ref('int_items') }} as items on listed.item_key = items.item_key
inner join {{ ref('int_mentions_held') }} as held on listed.entry_id = held.entry_id and placements.topic = held.topic
left join n_points on listed.entry_id = n_points.entry_id
left join {{ ref('int_entry_acclaim') }} as acclaim on listed.entry_id = acclaim.entry_id
left join pins on listed.item_key = pins.item_key and placements.topic = pins.topic
