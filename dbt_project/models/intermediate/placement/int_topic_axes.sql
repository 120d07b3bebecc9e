{{ config(materialized='table') }}

with sections as (
    select
        topic,
        axis,
        min(line) as line,
        arg_min(written, line) as section,
        sum(n_entries) as n_entries
    from {{ ref('int_sections') }}
    where is_current and axis is not null
    group by topic, axis
),

declared as (
    select * from {{ ref('stg_axes') }}
),

phrases as (
    select distinct
        topic,
        axis
    from {{ ref('int_phrases') }}
),

named as (
    select
        topic,
        axis
    from declared
    union
    select
        topic,
        axis
    from sections
    union
    select
        topic,
        axis
    from phrases
    where axis is not null
),

axes as (
    select * from named
    union all
    select distinct
        topic,
        'general'
    from phrases anti join named using (topic)
)

select
    topic,
    axis,
    row_number() over (partition by topic order by number, line, axis) as position,
    coalesce(name_en, axis) as name_en,
    coalesce(name_zh, axis) as name_zh,
    section,
    row_number() over (
        partition by topic order by case when number is null then -n_entries end, number, line, axis
    ) = 1 as is_fallback
from axes
left join declared using (topic, axis)
left join sections using (topic, axis)
