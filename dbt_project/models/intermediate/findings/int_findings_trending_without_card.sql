with listings as (
    select
        item_key,
        day,
        min(noted_at) as noted_at,
        arg_min(handle, turn) as handle,
        arg_min(file_id, turn) as file_id,
        arg_min(line, turn) as line,
        row_number() over (partition by item_key order by day) as day_number
    from {{ ref('int_mentions') }}
    where
        is_report and kind != 'card' and {{ is_paper('item_key') }}
        and item_key in (
            select placed.item_key from {{ ref('int_placements') }} as placed
            where fit = 'core'
        )
    group by item_key, day
)

select
    'trending_without_card:' || listings.handle as finding_key,
    'trending_without_card' as rule,
    listings.item_key,
    files.path,
    listings.line,
    listings.day_number || '+' as detail,
    listings.noted_at as opened_at,
    cards.noted_at as closed_at
from listings
inner join {{ ref('stg_files') }} as files on listings.file_id = files.file_id
left join {{ ref('int_cards') }} as cards on listings.item_key = cards.item_key and cards.card_number = 1
where listings.day_number = {{ finding_threshold('trending_days') }}
