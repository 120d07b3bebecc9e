{{ config(materialized='table_function', parameters=['since', 'until', 'arrived_after := null', 'new_items := null']) }}

with in_best_topic as (
    select
        *,
        list_filter(list_sort(list(topic) over (partition by item_key)), lambda other: other != topic) as also_in
    from {{ window_rows(ref('increment')) }}
    qualify
        row_number() over (partition by item_key order by not is_pinned, fit != 'core', relevance desc, topic asc) = 1
),

ranked as (
    select * replace (row_number() over (order by {{ reading_order() }}) as rank)
    from in_best_topic
)

select * replace ({{ is_featured('') }} as is_featured)
from ranked
