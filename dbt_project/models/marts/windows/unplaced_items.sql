{{ config(materialized='table_function', parameters=['since', 'until', 'arrived_after := null', 'new_items := null']) }}

select distinct item_key
from {{ ref('int_mentions') }}
semi join {{ window_rows(ref('window_files')) }} using (file_id)
anti join {{ ref('int_placements') }} using (item_key)
where is_report and noted_at < until::timestamptz and noted_until >= since::timestamptz
