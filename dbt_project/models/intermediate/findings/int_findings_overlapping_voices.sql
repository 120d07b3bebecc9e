with picks as (
    select
        voice,
        item_key,
        min(day) as day
    from {{ ref('int_mentions') }}
    where is_report and kind != 'card'
    group by voice, item_key
),

daily as (
    select
        voice,
        day,
        count(*) as n_picks
    from picks
    group by voice, day
),

pool as (
    select
        day,
        sum(n_picks) as n_picks
    from daily
    group by day
),

-- Two authors are compared on the days when both wrote. By chance, each would draw from all that day's picks.
shared_days as (
    select
        one.voice,
        other.voice as other_voice,
        sum(least(one.n_picks, other.n_picks)) as n_possible,
        sum(one.n_picks * other.n_picks / pool.n_picks) as n_by_chance
    from daily as one
    inner join daily as other on one.day = other.day and one.voice < other.voice
    inner join pool on one.day = pool.day
    group by all
),

shared as (
    select
        one.voice,
        other.voice as other_voice,
        count(*) as n_shared,
        list(greatest(one.day, other.day) order by greatest(one.day, other.day)) as days
    from picks as one
    inner join picks as other on one.item_key = other.item_key and one.voice < other.voice
    where abs(one.day - other.day) <= 1
    group by all
)

select
    'overlapping_voices:' || voice || '+' || other_voice as finding_key,
    'overlapping_voices' as rule,
    printf('%s, %s (%d/%d)', voice, other_voice, n_shared, greatest(n_shared, n_possible)::bigint) as detail,
    {{ start_of('days[' ~ finding_threshold('overlap_picks') ~ '::integer]') }} as opened_at
from shared
inner join shared_days using (voice, other_voice)
where
    n_shared >= {{ finding_threshold('overlap_picks') }}
    and n_shared >= {{ finding_threshold('overlap_share') }} * n_possible
    and n_shared >= {{ finding_threshold('overlap_over_chance') }} * n_by_chance
