{{ config(materialized='ephemeral') }}

with weights as (
    select * from {{ ref('stg_placement_weights') }}
),

filed as (
    select * from {{ ref('int_items_filed') }}
),

votes as (
    select * from {{ ref('int_votes_by_terms') }}
    union all
    select
        item_key,
        topic,
        weights.filed_relevance,
        case
            when axis is not null
                then [{ 'axis': axis, 'score': weights.filed_pull, 'terms': [filed_by] }]
        end
    from filed
    cross join weights
    where topic is not null
),

filed_elsewhere as (
    select
        item_key,
        weights.filed_elsewhere_relevance as penalty
    from filed
    cross join weights
    where topic is null
)

select
    item_key,
    topic,
    sum(relevance) + coalesce(penalty, 0) as relevance,
    flatten(list(axes)) as axes
from votes
left join filed_elsewhere using (item_key)
group by item_key, topic, penalty
