with reports as (
    select
        mentions.item_key,
        coalesce(files.author, entries.filed_by, 'cards') as author,
        min(mentions.turn) as turn
    from {{ ref('int_mentions') }} as mentions
    inner join {{ ref('stg_files') }} as files on mentions.file_id = files.file_id
    inner join {{ ref('stg_entries') }} as entries on mentions.entry_id = entries.entry_id
    where mentions.is_report
    group by all
),

compared as (
    select
        *,
        turn = min(turn) over same_item as is_first,
        count(*) over same_item = 1 as is_only
    from reports
    window same_item as (partition by item_key)
)

select
    author,
    topic,
    count(*) as n_items,
    count(*) filter (is_first) as n_firsts,
    count(*) filter (is_only) as n_only
from compared
inner join {{ ref('int_placements') }} using (item_key)
where rank = 1 and fit = 'core'
group by author, topic
