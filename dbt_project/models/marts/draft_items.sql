{{ config(materialized='table_function', parameters=['since', 'until', 'arrived_after := null', 'new_items := null']) }}

with backlog as (
    select * from {{ ref('backlog') }}
),

in_window as (
    select
        topic,
        item_key,
        rank,
        priority
    from {{ window_rows(ref('increment')) }}
    where priority is not null
),

objections as (
    select
        item_key,
        rule = 'disputed' as is_disputed,
        arg_max(wording, turn) as objection
    from {{ ref('int_challenges') }}
    group by all
),

last_day as (
    select
        {{ window_end() }} as ends_at,
        (ends_at - interval 1 microsecond)::date as day
),

judged as (
    select
        backlog.*,
        in_window.rank,
        -- A doubt counts as it stands now, so that drafting an earlier day files nothing that has been disputed since.
        case
            when 'hold' in (backlog.priority, coalesce(in_window.priority, 'hold')) then backlog.priority
            else in_window.priority
        end as drafted_priority,
        case
            when in_window.item_key is not null then 'window'
            when
                backlog.priority in ('high', 'medium')
                and backlog.first_seen_at < last_day.ends_at
                and backlog.last_changed_on >= last_day.day - {{ increment_weight('left_over_days') }}::integer
                then 'left_over'
        end as due_because
    from backlog
    cross join last_day
    left join in_window using (topic, item_key)
)

select
    topic,
    item_key,
    title,
    url,
    axis,
    section,
    section_line,
    drafted_priority as priority,
    case when drafted_priority = 'hold' then if(is_disputed, 'disputed', 'unverified') end as doubt,
    case when drafted_priority = 'hold' then objection end as objection,
    due_because,
    row_number() over (partition by topic order by rank nulls first, first_seen_at, item_key) as position
from judged
left join objections using (item_key, is_disputed)
