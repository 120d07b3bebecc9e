{{ config(materialized='table') }}

with axes as (
    select * from {{ ref('int_topic_axes') }}
),

topics as (
    select distinct topic from axes
),

-- A correction with no topic drops an item from all of them. Where merged items disagree, the later row wins.
reviewed as (
    select
        corrections.item_key,
        topics.topic,
        arg_max(decision, corrections.position) filter (decision = 'keep' or same_as is null) as decision,
        arg_max(axes.axis, corrections.position) as set_axis
    from {{ ref('corrections') }} as corrections
    inner join topics
        on
            corrections.topic = topics.topic
            or (corrections.topic is null and (decision = 'drop' or set_axis is not null))
    left join axes on topics.topic = axes.topic and lower(corrections.set_axis) = lower(axes.axis)
    where corrections.item_key is not null
    group by all
),

fitted as (
    select
        item_key,
        topic,
        round(coalesce(relevance, 0), 3) as relevance,
        case
            when decision = 'drop' then null
            when
                decision = 'keep' or set_axis is not null or round(relevance, 3) >= {{ var('core_relevance') }}
                then 'core'
            when round(relevance, 3) >= {{ var('adjacent_relevance') }} then 'adjacent'
        end as fit,
        placed.axes,
        set_axis
    from {{ ref('int_items_placed') }} as placed
    full join reviewed using (item_key, topic)
    where fit is not null
),

candidates as (
    select
        item_key,
        topic,
        placed.axis,
        placed.score,
        placed.terms
    from (
        select
            item_key,
            topic,
            unnest(axes) as placed
        from fitted
    )
    union all
    select
        item_key,
        topic,
        set_axis,
        100,
        ['reviewer']
    from fitted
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
qualify rank = 1 or (rank <= 3 and score >= 0.7)
