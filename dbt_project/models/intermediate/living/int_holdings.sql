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
    union
    select * from cited
)

select
    versions.topic,
    held.item_key,
    versions.valid_from,
    versions.valid_to,
    versions.path,
    held.line,
    held.entry_id
from held
inner join versions on held.file_id = versions.file_id
