{{ config(materialized='table') }}

with headings as (
    select
        headings.*,
        files.topic,
        files.is_current
    from {{ ref('stg_headings') }} as headings
    inner join {{ ref('stg_files') }} as files using (file_id)
    where files.topic not in ('readme', 'index')
),

filled as (
    select
        file_id,
        section_line as line,
        count(*) as n_entries
    from {{ ref('stg_entries') }}
    where file_id in (select headings.file_id from headings)
    group by all
),

-- A stock word such as "Analysis" is subject matter only if entries are filed under it.
sections as (
    select
        headings.*,
        coalesce(filled.n_entries, 0) as n_entries,
        {{ name_key('headings.title') }} as name,
        headings.topic not in (
            select shipped.topic from {{ ref('stg_terms') }} as shipped
            where topic_is_shipped
        ) as is_learned,
        coalesce(parents.meaning, '') not in ('boilerplate', 'register') and case
            when headings.meaning is null
                then filled.line is not null or not exists (
                    select 1
                    from headings as below
                    where below.file_id = headings.file_id and below.parent_line = headings.line
                )
            else headings.meaning = 'commentary' and coalesce(filled.n_entries, 0) > 1
        end as is_subject_matter
    from headings
    left join filled using (file_id, line)
    left join headings as parents on headings.file_id = parents.file_id and headings.parent_line = parents.line
),

declared as (
    select
        topic,
        axis,
        number,
        {{ name_key('unnest([axis, name_en, name_zh])') }} as name
    from {{ ref('stg_axes') }}
),

matched as (
    select
        file_id,
        line,
        arg_min(axis, (-length(declared.name), axis)) as axis
    from sections
    inner join declared on sections.topic = declared.topic
    where
        contains('-' || sections.name || '-', '-' || declared.name || '-')
        or (regexp_matches(declared.name, '\p{Han}') and contains(sections.name, declared.name))
        or contains(sections.written, '.(' || number || ')')
    group by all
)

select
    file_id,
    line,
    topic,
    title,
    written,
    is_current,
    n_entries,
    is_learned,
    case when is_subject_matter then coalesce(matched.axis, case when is_learned then nullif(title, '') end) end as axis
from sections
left join matched using (file_id, line)
