{{ config(materialized='table_function', parameters=['since', 'until', 'arrived_after := null', 'new_items := null']) }}

with arrived as (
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
where
    is_current and is_read and case
        when arrived_after is null then noted_at < until::timestamptz and noted_until >= since::timestamptz
        else file_id in (select arrived.file_id from arrived)
    end
