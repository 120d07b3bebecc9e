{{ config(materialized='table_function', parameters=['since', 'until', 'arrived_after := null', 'new_items := null']) }}

select distinct item_key
from {{ ref('int_mentions') }}
semi join {{ ref('window_files') }}(since, until, arrived_after := arrived_after, new_items := new_items) using (file_id)
anti join {{ ref('int_placements') }} using (item_key)
where is_report and noted_at < until::timestamptz and noted_until >= since::timestamptz
