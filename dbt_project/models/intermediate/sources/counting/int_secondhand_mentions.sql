with files as not materialized (
    select * from {{ ref('stg_files') }}
),

named_sources as (
    select
        *,
        regexp_replace(lower(source_name), '^.*/|\.(md|markdown|json)$', '', 'g') as stem
    from {{ ref('stg_named_sources') }}
),

colleagues as (
    select distinct lower(author) as colleague from files
),

from_within as (
    select
        entry_id,
        source_name
    from named_sources
    inner join files using (stem)
    where is_file and files.file_id != named_sources.file_id
    union all
    -- `来源：ann` or `via @ann's notes` names a colleague.
    select
        entry_id,
        source_name
    from named_sources
    inner join {{ ref('int_mentions') }} as mentions using (entry_id)
    inner join colleagues on colleague = regexp_extract(stem, '^@?([\w-]+)(?:$|[''’]s |\s?的)', 1)
    where not is_file and colleague != mentions.voice
)

select
    entry_id,
    min(source_name) as source_name
from from_within
group by entry_id
