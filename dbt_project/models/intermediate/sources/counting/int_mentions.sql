{{ config(materialized='table') }}

with files as (
    select
        files.*,
        coalesce(voices.voice, lower(files.author)) as voice,
        row_number() over (order by path, file_id) as file_order
    from {{ ref('stg_files') }} as files
    left join {{ ref('stg_voices') }} as voices on lower(files.author) = voices.author
),

namings as (
    select
        naming_id,
        entry_id,
        handle,
        item_key
    from {{ ref('int_namings') }}
    inner join {{ ref('int_handles_merged') }} using (handle)
),

-- An entry in a dated section of a log has a time of its own.
entries as (
    select
        named.entry_id,
        named.file_id,
        named.line,
        coalesce(split_off.naming_id, named.naming_id) as naming_id,
        coalesce(named.own_time, files.noted_at) as noted_at,
        coalesce(named.own_time_until, files.noted_until) as noted_until,
        coalesce(named.own_day, files.day) as day,
        files.kind,
        files.voice,
        files.is_current,
        files.file_order
    from {{ ref('int_entries_named') }} as named
    inner join files on named.file_id = files.file_id
    left join namings as split_off on named.entry_id = split_off.entry_id and starts_with(split_off.handle, 'entry:')
)

select
    entries.* exclude (naming_id, file_order),
    namings.handle,
    namings.item_key,
    -- Who spoke first. What sums up other notes on a day comes after them.
    row_number() over (
        order by if(kind in ('note', 'candidates'), noted_at, noted_until), file_order, entries.entry_id
    ) as turn,
    verdict,
    verdict = 'kept' and kind in ('note', 'candidates', 'card') as is_report,
    verdict = 'kept' and kind in ('note', 'candidates', 'card', 'digest') as is_listed
from entries
inner join namings on entries.naming_id = namings.naming_id
inner join {{ ref('int_entries_sourced') }} as sourced on entries.entry_id = sourced.entry_id
