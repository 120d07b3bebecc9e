{{ config(materialized='ephemeral') }}

with subjects as (
    select
        item_key,
        kind,
        file_id,
        section_line,
        category
    from {{ ref('int_mentions') }}
    inner join {{ ref('stg_entries') }} using (entry_id, file_id)
    where is_current and kind in ('card', 'living_doc')
),

axes as (
    select * from {{ ref('int_topic_axes') }}
),

sections as (
    select * from {{ ref('int_sections') }}
    where axis is not null
),

categories as (
    select distinct
        item_key,
        {{ name_key('category') }} as category
    from subjects
    -- arXiv's own classes, such as cs.CL, say nothing of a team's topics.
    where kind = 'card' and not regexp_matches(category, '^[a-z-]+\.[A-Za-z]{2}\b')
),

by_card as (
    select distinct
        item_key,
        topic,
        case when category != {{ name_key('topic') }} then axis end as axis,
        'card category' as filed_by
    from categories
    left join axes on category in ({{ name_key('topic') }}, {{ name_key('axis') }})
),

by_document as (
    select
        item_key,
        topic,
        min(axis) as axis,
        'living document' as filed_by
    from subjects
    inner join sections on subjects.file_id = sections.file_id and subjects.section_line = sections.line
    group by all
)

-- An item is filed elsewhere, with no topic, only if none of its cards names one.
select * from by_card
qualify topic is not null or count(topic) over (partition by item_key) = 0
union all
select * from by_document
