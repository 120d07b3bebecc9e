{{ config(materialized='table_function', parameters=['since', 'until', 'arrived_after := null', 'new_items := null']) }}

with in_window as (
    select file_id from {{ ref('stg_files') }}
    where arrived_after is null and noted_at < until::timestamptz and noted_until >= since::timestamptz
    union
    -- A log's entries have times of their own.
    select file_id from {{ ref('int_mentions') }}
    where arrived_after is null and noted_at < until::timestamptz and noted_until >= since::timestamptz
    union
    select file_id from {{ ref('stg_arrivals') }}
    where arrival > arrived_after::integer
    union
    select file_id from {{ ref('int_topic_mentions') }}
    where list_contains(new_items::text[], item_key)
)

select
    file_id,
    path,
    kind,
    author,
    noted_at
from {{ ref('stg_files') }}
semi join in_window using (file_id)
where is_current and is_read
