{{ config(materialized='table_function', parameters=['since', 'until', 'arrived_after := null', 'new_items := null']) }}

with window_mentions as (
    select
        *,
        since::timestamptz as window_start,
        until::timestamptz as window_end,
        list_contains(new_items::text[], item_key) as is_unbriefed
    from {{ ref('int_topic_mentions') }}
    where
        noted_at < until::timestamptz
        and noted_until >= since::timestamptz
        and (arrival > coalesce(arrived_after::integer, 0) or list_contains(new_items::text[], item_key))
),

{{ judge_increment('window_mentions') }}

select * from judged
