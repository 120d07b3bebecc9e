with mentions as (
    select * from {{ ref('int_mentions') }}
    semi join {{ ref('int_placements') }} using (item_key)
    where is_listed
),

file_arrivals as (
    select
        files.file_id,
        known.arrival as file_arrival
    from {{ ref('stg_files') }} as files
    inner join {{ ref('stg_file_arrivals') }} as known using (path, digest)
),

tier_moves as (
    select
        item_key,
        valid_from as noted_at
    from {{ ref('int_item_states') }}
    semi join {{ ref('int_placements') }} using (item_key)
    qualify tier != lag(tier) over (partition by item_key order by valid_from)
)

select
    mentions.entry_id,
    mentions.file_id,
    mentions.item_key,
    mentions.noted_at,
    mentions.noted_until,
    mentions.day,
    mentions.kind = 'card' as is_card,
    arrivals.arrival,
    file_arrivals.file_arrival,
    counted.counts_as_source or sourced.is_disputed or tier_moves.item_key is not null as moves_standing
from mentions
inner join file_arrivals on mentions.file_id = file_arrivals.file_id
inner join {{ ref('stg_arrivals') }} as arrivals on mentions.entry_id = arrivals.entry_id
inner join {{ ref('int_entries_sourced') }} as sourced on mentions.entry_id = sourced.entry_id
inner join {{ ref('int_mentions_counted') }} as counted on mentions.entry_id = counted.entry_id
left join tier_moves on mentions.item_key = tier_moves.item_key and mentions.noted_at = tier_moves.noted_at
