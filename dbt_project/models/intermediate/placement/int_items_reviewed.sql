{{ config(materialized='ephemeral') }}

with corrections as (
    select * from {{ ref('int_corrections') }}
    where item_key is not null
),

axes as (
    select * from {{ ref('int_topic_axes') }}
),

topics as (
    select distinct topic from axes
)

-- A correction with no topic drops an item from all of them. Where merged items disagree, the later row wins.
select
    corrections.item_key,
    topics.topic,
    arg_max(if(decision = 'drop', 'drop', 'keep'), corrections.position)
    filter (decision in ('keep', 'pin') or (decision = 'drop' and same_as is null)) as decision,
    arg_max(axes.axis, corrections.position) as set_axis
from corrections
inner join topics
    on
        corrections.topic = topics.topic
        or (corrections.topic is null and (decision = 'drop' or set_axis is not null))
left join axes on topics.topic = axes.topic and lower(corrections.set_axis) = lower(axes.axis)
group by all
