{{ config(materialized='table') }}

with files as (
    select
        files.*,
        coalesce(voices.voice, lower(files.author)) as voice,
        -- Who spoke first. What sums up other notes on a day comes after them.
        row_number()
            over (order by case when kind in ('note', 'candidates') then noted_at else noted_until end, path, file_id)
            as turn
    from {{ ref('stg_files') }} as files
    left join {{ ref('stg_voices') }} as voices on lower(files.author) = voices.author
),

item_of_naming as (
    select
        naming_id,
        handle,
        item_key
    from {{ ref('int_namings') }}
    inner join {{ ref('int_handles_merged') }} using (handle)
)

select
    named.entry_id,
    named.file_id,
    named.line,
    item_of_naming.handle,
    item_of_naming.handle as anchor,
    item_of_naming.item_key,
    files.kind,
    files.voice,
    files.noted_at,
    files.noted_until,
    files.day,
    files.is_current,
    (files.turn << 24) + (named.entry_id & 16777215) as turn,
    sourced.verdict,
    sourced.verdict = 'kept' and files.kind in ('note', 'candidates', 'card') as is_report,
    sourced.verdict = 'kept' and files.kind in ('note', 'candidates', 'card', 'digest') as is_listed
from {{ ref('int_entries_named') }} as named
inner join {{ ref('int_entries_sourced') }} as sourced using (entry_id)
inner join item_of_naming using (naming_id)
inner join files on named.file_id = files.file_id
