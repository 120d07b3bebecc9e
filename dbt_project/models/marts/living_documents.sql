with versions as (
    select * from {{ ref('int_living_versions') }}
),

registers as (
    select
        file_id,
        list(
            register || case when register = 'P0' then ' #' else '' end || (highest + 1) order by register
        ) as next_registers
    from {{ ref('stg_registers') }}
    group by file_id
)

select
    topic,
    path,
    version_number,
    version_label,
    regexp_replace(version_label, '\d+$', '')
    || (try_cast(regexp_extract(version_label, '\d+$') as integer) + 1) as next_version_label,
    nullif(valid_from, {{ always() }}) as updated_at,
    valid_from,
    valid_to,
    coalesce(next_registers, []) as next_registers
from versions
left join registers using (file_id)
