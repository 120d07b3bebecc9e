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
    where is_current and (kind = 'card' or (kind = 'living_doc' and verdict = 'kept'))
),

axes as (
    select * from {{ ref('int_topic_axes') }}
),

sections as (
    select * from {{ ref('int_sections') }}
    where is_current and is_subject_matter
),

documents as (
    select * from {{ ref('stg_files') }}
    semi join axes using (topic)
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
        'card_category' as filed_by
    from categories
    left join axes on category in ({{ name_key('topic') }}, {{ name_key('axis') }})
),

-- A document with no sections of subject matter is one list.
by_document as (
    select
        subjects.item_key,
        documents.topic,
        min(sections.axis) as axis,
        'living_document' as filed_by
    from subjects
    inner join documents using (file_id)
    left join sections on subjects.file_id = sections.file_id and subjects.section_line = sections.line
    where sections.line is not null or documents.topic not in (select divided.topic from sections as divided)
    group by all
)

-- An item is filed elsewhere, with no topic, only if none of its cards names one.
select * from by_card
qualify topic is not null or count(topic) over (partition by item_key) = 0
union all
select * from by_document
