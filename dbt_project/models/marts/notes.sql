with tallies as (
    select
        file_id,
        count(*) as n_entries
    from {{ ref('int_mentions') }}
    group by file_id
)

select
    path,
    kind,
    author,
    noted_at,
    day,
    time_basis,
    noted_until,
    coalesce(n_entries, 0) as n_entries
from {{ ref('stg_files') }}
left join tallies using (file_id)
where is_current and is_read
