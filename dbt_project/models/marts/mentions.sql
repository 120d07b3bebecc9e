with subjects as (
    select * from {{ ref('int_mentions') }}
    where is_current
),

citations as (
    select
        links.entry_id,
        links.file_id,
        min(links.line) as line,
        known.item_key
    from {{ ref('stg_links') }} as links
    inner join {{ ref('int_item_identifiers') }} as known using (identifier)
    anti join subjects on links.entry_id = subjects.entry_id and known.item_key = subjects.item_key
    group by all
),

mentions as (
    select
        entry_id,
        file_id,
        line,
        subjects.item_key,
        'subject' as role,
        counts_as_source,
        not_counted_because,
        derived_from
    from subjects
    inner join {{ ref('int_mentions_counted') }} using (entry_id)
    union all
    select
        entry_id,
        file_id,
        line,
        item_key,
        'citation',
        false,
        'citation',
        null
    from citations
)

select
    mentions.item_key,
    files.path,
    mentions.line,
    files.author,
    coalesce(entries.own_time, files.noted_at) as noted_at,
    coalesce({{ day_of('entries.own_time') }}, files.day) as day,
    mentions.role,
    coalesce(sourced.verdict, 'kept') as verdict,
    mentions.counts_as_source,
    mentions.not_counted_because,
    mentions.derived_from,
    entries.title,
    coalesce(points.wording, nullif(left(entries.body, 200), ''), entries.title, '') as excerpt,
    case when mentions.role = 'subject' then list_sort(sourced.publishers) else [] end as publishers,
    entries.rule,
    entries.filed_by,
    case when mentions.role = 'subject' then {{ entry_key('files.path', 'coalesce(named.name, named.identifier)') }} end
        as entry_key
from mentions
inner join {{ ref('stg_files') }} as files on mentions.file_id = files.file_id and files.is_current
inner join {{ ref('stg_entries') }} as entries on mentions.entry_id = entries.entry_id
left join {{ ref('int_entries_named') }} as named on mentions.entry_id = named.entry_id
left join {{ ref('int_entries_sourced') }} as sourced on mentions.entry_id = sourced.entry_id
left join {{ ref('stg_points') }} as points on mentions.entry_id = points.entry_id and points.ordinal = 1
