with entry_keys as (
    select unnest(split_off) as entry_key from {{ ref('stg_corrections') }}
),

files as (
    select
        file_id,
        path
    from {{ ref('stg_files') }}
    where {{ entry_key('path', "''") }} in (select split_part(entry_keys.entry_key, '#', 1) || '#' from entry_keys)
)

select
    entry_id,
    {{ entry_key('path', 'coalesce(name, identifier)') }} as entry_key
from {{ ref('int_entries_named') }}
inner join files using (file_id)
where entry_key in (select entry_keys.entry_key from entry_keys)
