{{ config(materialized='table') }}

with votes as (
    select * from {{ ref('int_votes') }}
)

select
    item_key,
    topic,
    round(coalesce(sum(relevance), 0), 3) as relevance,
    coalesce(arg_min(rule, list_position(['reviewer', 'living_document', 'card_category'], rule)), 'terms') as rule,
    arg_min(axis, (-score, axis)) filter (axis is not null) as best_axis,
    coalesce(max(score) filter (axis is not null), 0) as best_pull,
    list({ 'axis': axis, 'score': score, 'rule': rule, 'words': words }) filter (axis is not null) as pulls,
    min(main_term) as main_term,
    coalesce(bool_or(is_opposed), false) as is_opposed,
    coalesce(bool_or(is_dropped), false) as is_dropped,
    min(axis) filter (rule = 'reviewer') as set_axis
from votes
group by item_key, topic
