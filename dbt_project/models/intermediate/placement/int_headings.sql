{{ config(materialized='ephemeral') }}

with headings as (
    select
        headings.*,
        files.topic,
        files.is_current
    from {{ ref('stg_headings') }} as headings
    inner join {{ ref('stg_files') }} as files using (file_id)
    where files.topic not in ('readme', 'index')
),

topics as (
    select * from {{ ref('int_topics') }}
),

filled as (
    select
        file_id,
        section_line as line,
        count(*) as n_entries
    from {{ ref('stg_entries') }}
    semi join headings using (file_id)
    group by all
),

parents as (
    select distinct
        file_id,
        parent_line as line
    from headings
)

select
    headings.file_id,
    headings.line,
    headings.parent_line,
    headings.topic,
    headings.title,
    headings.written,
    headings.is_current,
    coalesce(filled.n_entries, 0) as n_entries,
    {{ name_key('headings.title') }} as name,
    coalesce(topics.takes_headings_as_axes, true) as is_axis_itself,
    case
        when above.meaning in ('boilerplate', 'register') then false
        -- A heading that only groups other headings takes no entries.
        when headings.meaning is null then filled.line is not null or parents.line is null
        -- A stock word such as "Analysis" is subject matter only if entries are filed under it.
        else headings.meaning = 'commentary' and coalesce(filled.n_entries, 0) > 1
    end as is_subject_matter
from headings
left join topics on headings.topic = topics.topic
left join filled on headings.file_id = filled.file_id and headings.line = filled.line
left join parents on headings.file_id = parents.file_id and headings.line = parents.line
left join headings as above on headings.file_id = above.file_id and headings.parent_line = above.line
