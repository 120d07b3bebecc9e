{{ config(materialized='table') }}

with item_keys as (
    select item_key from {{ ref('int_item_identifiers') }}
    where identifier = item_key
),

tallies as (
    select
        item_key,
        min(mentions.noted_at) filter (is_listed) as first_seen_at,
        count(distinct mentions.file_id) as n_notes,
        count(distinct author) as n_authors,
        arg_min(url, turn) filter (identifier = item_key or regexp_matches(item_key, '^(?:name|entry):')) as url,
        bool_or(list_contains(events, 'releas')) as is_release
    from {{ ref('int_mentions') }} as mentions
    inner join {{ ref('int_entries_named') }} using (entry_id)
    inner join {{ ref('stg_files') }} as files on mentions.file_id = files.file_id
    where mentions.is_current
    group by item_key
),

latest as (
    select * from {{ ref('int_item_states') }}
    where valid_from < {{ horizon() }} and {{ horizon() }} <= valid_to
)

select
    item_key,
    case
        when {{ is_paper('item_key') }} or evidence in ('peer_reviewed', 'preprint') then 'paper'
        when is_release or regexp_matches(item_key, '^(?:hf|github):') then 'release'
        else 'event'
    end as kind,
    coalesce(titles.title, item_key) as title,
    coalesce(
        case split_part(item_key, ':', 1)
            when 'arxiv' then replace(item_key, 'arxiv:', 'https://arxiv.org/abs/')
            when 'doi' then replace(item_key, 'doi:', 'https://doi.org/')
            when 'cve' then 'https://www.cve.org/CVERecord?id=' || upper(item_key[5:])
            when 'ietf' then replace(item_key, 'ietf:', 'https://datatracker.ietf.org/doc/')
        end,
        tallies.url,
        case split_part(item_key, ':', 1)
            when 'hf' then 'https://huggingface.co/' || item_key[4:]
            when 'github' then 'https://github.com/' || item_key[8:]
            when 'url' then 'https://' || item_key[5:]
        end
    ) as url,
    first_seen_at,
    coalesce(n_notes, 0) as n_notes,
    coalesce(n_authors, 0) as n_authors,
    coalesce(n_sources, 1) as n_sources,
    coalesce(n_publishers, 0) as n_publishers,
    coalesce(evidence, 'none') as evidence,
    coalesce(credibility, 'unverified') as credibility
from item_keys
left join {{ ref('int_item_titles') }} as titles using (item_key)
left join tallies using (item_key)
left join latest using (item_key)
