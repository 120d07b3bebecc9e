{{ config(materialized='table') }}

-- One author's 7 of 10 is another's 9, and one site's 50 votes another's 500. So each is set among its author's own.
with compared as (
    select
        signals.entry_id,
        signals.signal,
        percent_rank() over (same_scale order by signals.value) as standing,
        count(*) over same_scale as n_on_scale
    from {{ ref('stg_signals') }} as signals
    inner join {{ ref('stg_files') }} as files using (file_id)
    where signals.signal in ('score', 'votes', 'stars', 'likes', 'highlight')
    window same_scale as (partition by files.author, files.kind, signals.signal)
),

told as (
    select
        entry_id,
        signal,
        case when n_on_scale >= {{ increment_weight('fewest_signals') }} then round(standing, 2) end as standing
    from compared
)

select
    entry_id,
    max(standing) filter (signal = 'score') as score,
    max(standing) filter (signal in ('votes', 'stars', 'likes')) as votes,
    bool_or(signal = 'highlight') as is_highlighted
from told
group by entry_id
