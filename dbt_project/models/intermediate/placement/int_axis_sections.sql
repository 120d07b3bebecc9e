with weights as (
    select * from {{ ref('stg_placement_weights') }}
),

sections as (
    select * from {{ ref('int_sections') }}
    where is_current and is_subject_matter
),

headed as (
    select
        topic,
        axis,
        line
    from sections
    where axis is not null
),

spoken_of as (
    select
        topic,
        term_axis as axis,
        line
    from {{ ref('int_section_entries') }}
),

-- An axis with no heading goes to the sections whose entries speak mainly of it. One stray entry is not enough.
lodged as (
    select
        topic,
        spoken_of.axis,
        line
    from spoken_of
    anti join headed using (topic, axis)
    inner join sections using (topic, line)
    cross join weights
    group by topic, spoken_of.axis, line
    having count(spoken_of.axis) >= any_value(greatest(weights.section_share * n_entries, least(n_entries, 2)))
),

choices as (
    select * from headed
    union
    select * from lodged
)

select
    topic,
    choices.axis,
    line,
    written,
    n_entries,
    count(*) over (partition by topic, choices.axis) as n_choices
from choices
inner join sections using (topic, line)
