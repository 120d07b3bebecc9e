{{ config(materialized='ephemeral') }}

with weights as (
    select * from {{ ref('stg_placement_weights') }}
),

missed as (
    select
        *,
        flatten(list_transform(list_sort(pulls), lambda pull: pull.words)) as pulling_words,
        case when rule = 'terms' then list_concat(words, pulling_words) else words end as deciding_words
    from {{ ref('int_items_placed') }}
    where fit is null
),

listed as (
    select
        item_key,
        day,
        min(noted_at) as noted_at
    from {{ ref('int_mentions') }}
    where is_listed
    group by all
)

-- An item that is new that day comes first: the others have had their turn.
select
    day,
    topic,
    item_key,
    title,
    relevance as score,
    case missed.rule
        when 'like_dropped' then 'like items that a reviewer dropped'
        when 'learned' then 'too few learned words'
        else 'weak terms'
    end || coalesce(': ' || nullif({{ listed_once('deciding_words') }}, ''), '') as reason,
    missed.rule,
    row_number() over (
        partition by day, topic order by noted_at > first_seen_at asc, relevance desc, item_key asc
    ) as rank
from missed
inner join listed using (item_key)
inner join {{ ref('int_items') }} using (item_key)
cross join weights
qualify rank <= weights.most_near_misses
