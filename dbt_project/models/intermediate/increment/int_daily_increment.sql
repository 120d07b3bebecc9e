{{ config(materialized='table') }}

with daily_mentions as (
    select
        mentions.*,
        days.starts_at as window_start,
        days.ends_at as window_end,
        null::boolean as is_unbriefed
    from {{ ref('int_topic_mentions') }} as mentions
    inner join {{ ref('int_days') }} as days on mentions.day = days.day
),

{{ judge_increment('daily_mentions') }}

select * from judged
