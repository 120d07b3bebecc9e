{{ config(materialized='ephemeral') }}

with sections as (
    select * from {{ ref('int_sections') }}
    where is_current and is_subject_matter
),

entries as (
    select
        entry_id,
        file_id,
        section_line as line
    from {{ ref('stg_entries') }}
    semi join sections using (file_id)
),

listed as (
    select
        entry_id,
        item_key
    from {{ ref('int_mentions') }}
    where kind = 'living_doc' and verdict = 'kept'
)

select
    topic,
    line,
    entry_id,
    item_key,
    list_max(list_transform(axes, lambda pull: (pull.score, pull.axis)))[2] as term_axis
from sections
inner join entries using (file_id, line)
inner join listed using (entry_id)
left join {{ ref('int_entries_placed') }} using (entry_id, topic)
