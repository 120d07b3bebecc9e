{{ config(materialized='table') }}

-- A file with neither a date nor an entry, such as a README, does not make its day one with notes.
with dated as (
    select
        file_id,
        day
    from {{ ref('stg_files') }}
    where is_read and kind not in ('living_doc', 'queue') and time_basis not in ('git', 'file')
    union
    select
        file_id,
        day
    from {{ ref('int_mentions') }}
    where kind not in ('living_doc', 'queue')
)

select
    day,
    {{ start_of('day') }} as starts_at,
    {{ start_of('day + 1') }} as ends_at,
    count(*) as n_notes
from dated
group by day
