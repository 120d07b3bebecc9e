{{ config(materialized='table') }}

with placements as (
    select * from {{ ref('placements') }}
    where rank = 1
),

files as (
    select
        staged.file_id,
        known.arrival as file_arrival
    from {{ ref('stg_files') }} as staged
    inner join {{ source('history', 'file_arrivals') }} as known using (path, digest)
),

listed as (
    select
        entry_id,
        item_key,
        noted_at,
        noted_until,
        day,
        arrival,
        file_arrival,
        counts_as_source,
        is_disputed
    from {{ ref('int_mentions') }}
    semi join placements using (item_key)
    inner join files using (file_id)
    inner join (
        select
            entry_id,
            is_disputed
        from {{ ref('int_entries_sourced') }}
    ) using (entry_id)
    inner join {{ source('raw', 'arrivals') }} using (entry_id)
    inner join (
        select
            entry_id,
            counts_as_source
        from {{ ref('int_mentions_counted') }}
    ) using (entry_id)
    where is_listed
),

states as (
    select * from {{ ref('int_item_states') }}
    semi join placements using (item_key)
),

tier_moves as (
    select
        item_key,
        valid_from as noted_at
    from states
    qualify tier != lag(tier) over (partition by item_key order by valid_from)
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
    listed.item_key,
    listed.entry_id,
    listed.noted_at,
    listed.noted_until,
    listed.day,
    listed.arrival,
    listed.file_arrival,
    listed.counts_as_source or listed.is_disputed or tier_moves.item_key is not null as moves_standing,
    min(listed.noted_until) over same_item as known_by,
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
inner join placements using (item_key)
inner join {{ ref('items') }} as items using (item_key)
left join n_points using (entry_id)
left join tier_moves using (item_key, noted_at)
window same_item as (partition by placements.topic, listed.item_key)
