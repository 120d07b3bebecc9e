{{ config(materialized='table') }}

with subjects as not materialized (
    select
        subjects.*,
        named.title,
        named.title_is_marked,
        named.is_chinese,
        named.n_words,
        named.identifier,
        named.url,
        named.events
    from {{ ref('int_mentions') }} as subjects
    inner join {{ ref('int_entries_named') }} as named using (entry_id)
    where subjects.is_current
),

title_votes as (
    select
        item_key,
        title,
        -- A card's title first; then a report's, set apart by its author, in full, in the paper's own language.
        32 * bool_or(kind = 'card')::integer
        + 16 * bool_or(is_report)::integer
        + 8 * bool_or(anchor = item_key)::integer
        + 4 * bool_or(title_is_marked)::integer + 2 * bool_or(n_words >= 3)::integer
        + bool_or({{ is_paper('item_key') }} and not is_chinese)::integer as standing,
        count(*) as n_uses,
        min(turn) as first_turn
    from subjects
    where title is not null
    group by item_key, title
),

titles as (
    select
        item_key,
        arg_min(title, (-standing, -n_uses, first_turn)) as title
    from title_votes
    group by item_key
),

tallies as (
    select
        item_key,
        min(noted_at) filter (is_listed) as first_seen_at,
        count(distinct file_id) as n_notes,
        arg_min(url, turn) filter (identifier = item_key or starts_with(item_key, 'name:')) as url,
        bool_or(list_contains(events, 'releas')) as is_release
    from subjects
    group by item_key
),

authors as (
    select
        item_key,
        count(distinct author) as n_authors
    from {{ ref('int_mentions') }}
    inner join {{ ref('stg_files') }} using (file_id)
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
from (
    select item_key from {{ ref('int_item_identifiers') }}
    where identifier = item_key
)
left join titles using (item_key)
left join tallies using (item_key)
left join authors using (item_key)
left join latest using (item_key)
