{{ config(materialized='table') }}

with weights as (
    select * from {{ ref('stg_placement_weights') }}
),

axes as (
    select * from {{ ref('int_topic_axes') }}
),

placed as (
    select * from {{ ref('int_items_placed') }}
),

reviewed as (
    select * from {{ ref('int_items_reviewed') }}
),

fitted as (
    select
        item_key,
        topic,
        round(coalesce(relevance, 0), 3) as relevance,
        case
            when decision = 'drop' then null
            when decision = 'keep' or set_axis is not null then 'core'
            when round(relevance, 3) >= weights.core_relevance then 'core'
            when round(relevance, 3) >= weights.adjacent_relevance then 'adjacent'
        end as fit,
        placed.axes,
        set_axis
    from placed
    full join reviewed using (item_key, topic)
    cross join weights
    where fit is not null
),

candidates as (
    select
        item_key,
        topic,
        unnest(axes, max_depth := 2)
    from fitted
    union all
    select
        item_key,
        topic,
        set_axis,
        weights.reviewer_pull,
        ['reviewer']
    from fitted
    cross join weights
    where set_axis is not null
    union all
    select
        item_key,
        topic,
        axis,
        0,
        ['the topic as a whole']
    from fitted
    inner join axes using (topic)
    where is_fallback and set_axis is null and coalesce(len(fitted.axes), 0) = 0
),

scored as (
    select
        item_key,
        topic,
        axis,
        round(sum(score), 3)::double as score,
        array_to_string(flatten(list(terms order by candidates.score desc, terms asc)), ', ') as reason
    from candidates
    group by item_key, topic, axis
)

select
    item_key,
    topic,
    axis,
    row_number() over (partition by item_key, topic order by score desc, axes.position asc) as rank,
    score,
    reason,
    fit,
    relevance
from scored
inner join fitted using (item_key, topic)
inner join axes using (topic, axis)
cross join weights
qualify rank = 1 or (rank <= weights.most_axes and score >= weights.further_axis_pull)
