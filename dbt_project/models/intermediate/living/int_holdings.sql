{{ config(materialized='table') }}

with versions as (
    select * from {{ ref('int_living_versions') }}
),

listed as (
    select
        file_id,
        entry_id,
        line,
        item_key
    from {{ ref('int_mentions') }}
    where kind = 'living_doc' and verdict = 'kept'
),

cited as (
    select
        links.file_id,
        null as entry_id,
        links.line,
        known.item_key
    from {{ ref('stg_links') }} as links
    inner join {{ ref('int_item_identifiers') }} as known using (identifier)
    where links.role != 'subject' and links.file_id in (select versions.file_id from versions)
),

held as (
    select * from listed
    union all
    select * from cited
),

entry_axes as (
    select
        entry_id,
        topic,
        unnest(axes) as placed
    from {{ ref('int_entries_placed') }}
    semi join listed using (entry_id)
),

best_axes as (
    select
        entry_id,
        topic,
        arg_min(placed.axis, (-placed.score, placed.axis)) as axis
    from entry_axes
    group by all
)

select
    versions.topic,
    held.item_key,
    versions.valid_from,
    versions.valid_to,
    versions.path,
    held.line,
    held.entry_id,
    coalesce(sections.axis, best_axes.axis) as axis,
    sections.axis is not null as is_filed_on_axis
from held
inner join versions on held.file_id = versions.file_id
left join {{ ref('stg_entries') }} as entries on held.entry_id = entries.entry_id
left join
    {{ ref('int_sections') }} as sections
    on held.file_id = sections.file_id and entries.section_line = sections.line
left join best_axes on held.entry_id = best_axes.entry_id and versions.topic = best_axes.topic
