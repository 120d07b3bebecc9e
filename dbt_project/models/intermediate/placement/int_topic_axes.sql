{{ config(materialized='table') }}

with topics as (
    select * from {{ ref('int_topics') }}
),

sections as (
    select
        topic,
        axis,
        min(line) as section_line,
        arg_min(written, line) as section,
        sum(n_entries) as n_entries,
        list(distinct lending_axis order by lending_axis) filter (lending_axis is not null) as lending_axes
    from {{ ref('int_sections') }}
    where is_current and axis is not null
    group by topic, axis
),

with_shipped_axes as (
    select topic from topics
    where uses_shipped_rules and not (takes_headings_as_axes and topic in (select sections.topic from sections))
),

declared as (
    select * from {{ ref('stg_axes') }}
    where not is_shipped or topic in (select kept.topic from with_shipped_axes as kept)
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
    from {{ ref('stg_terms') }}
    where axis is not null and kind != 'off' and not is_shipped
),

axes as (
    select
        topic,
        coalesce(axis, 'general') as axis
    from topics
    left join named using (topic)
)

select
    topic,
    axis,
    row_number() over (partition by topic order by number, section_line, axis) as position,
    coalesce(name_en, axis) as name_en,
    coalesce(name_zh, axis) as name_zh,
    section,
    row_number() over (
        partition by topic order by case when number is null then -n_entries end, number, section_line, axis
    ) = 1 as is_fallback,
    number,
    section_line,
    list_distinct(list_append(lending_axes, axis)) as term_axes
from axes
left join declared using (topic, axis)
left join sections using (topic, axis)
