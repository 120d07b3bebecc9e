with weights as (
    select * from {{ ref('stg_placement_weights') }}
),

axes as (
    select * from {{ ref('int_topic_axes') }}
),

placed as (
    select * from {{ ref('int_items_placed') }}
    where fit is not null
),

pulls as (
    select
        item_key,
        topic,
        unnest(pulls, max_depth := 2)
    from placed
    union all by name
    select
        *,
        'learned' as rule
    from {{ ref('int_axes_learned') }}
),

scored as (
    select
        item_key,
        topic,
        axis,
        round(sum(score::decimal(12, 4)), 3)::double as score,
        arg_min(rule, (-pulls.score, rule)) as axis_rule,
        flatten(list_transform(list_sort(list((-pulls.score, words))), lambda pull: pull[2])) as axis_words
    from pulls
    group by item_key, topic, axis
),

with_fallbacks as (
    select * from scored
    union all
    select
        item_key,
        topic,
        axis,
        0,
        'fallback',
        ['the topic as a whole']
    from placed
    anti join scored using (item_key, topic)
    inner join axes using (topic)
    where is_fallback
)

select
    item_key,
    topic,
    axis,
    row_number() over (partition by item_key, topic order by score desc, axes.position asc) as rank,
    score,
    list_concat(axis_words, placed.words) as words,
    fit,
    relevance,
    rule,
    axis_rule
from with_fallbacks
inner join placed using (item_key, topic)
inner join axes using (topic, axis)
cross join weights
qualify rank = 1 or (rank <= weights.most_axes and score >= weights.further_axis_pull)
