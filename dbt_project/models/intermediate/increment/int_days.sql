{{ config(materialized='table') }}

-- A file with neither a date nor an entry, such as a README, does not make its day one with notes.
select
    day,
    {{ start_of('day') }} as starts_at,
    {{ start_of('day + 1') }} as ends_at,
    count(*) as n_notes
from {{ ref('stg_files') }}
where
    is_read and kind not in ('living_doc', 'queue')
    and (
        time_basis not in ('git', 'file')
        or file_id in (select entries.file_id from {{ ref('stg_entries') }} as entries)
    )
group by day
