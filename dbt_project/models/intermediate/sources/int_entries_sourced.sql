{{ config(
    materialized='incremental',
    incremental_strategy='append',
    pre_hook="{{ forget_outdated_rows('stg_publishers') }}"
) }}
-- depends_on: {{ source('raw', 'files') }}

with entries as (
    select
        entry_id,
        file_id,
        body
    from {{ ref('stg_entries') }}
    where shape != 'prose' and {{ is_unprocessed() }}
),

publishers as (
    select * from {{ ref('stg_publishers') }}
),

links as (
    select
        *,
        split_part(identifier, ':', 1) as scheme,
        regexp_extract(identifier, '^\w+:(?:datasets/|spaces/)?([^/]+)/', 1) as owner
    from {{ ref('stg_links') }}
    where role != 'background' and {{ is_unprocessed() }}
),

linked as (
    select
        entry_id,
        links.role as link_role,
        case
            when scheme = 'arxiv' then 'preprint'
            when scheme = 'doi' then coalesce(by_prefix.role, 'peer_reviewed')
            when scheme in ('cve', 'ietf', 'github', 'hf') then 'official'
            else coalesce(by_host.role, by_parent.role, by_site.role, 'unknown')
        end as standing,
        case
            when scheme in ('arxiv', 'cve', 'ietf') then scheme || '.org'
            when scheme = 'doi' then 'doi:' || owner
            when scheme in ('github', 'hf') then coalesce(by_owner.publisher, owner)
            -- On a platform, the publisher is the account.
            when standing = 'platform' then regexp_extract(identifier, '^url:([^/?]+(?:/blog)?(?:/[^/?]{3,})?)', 1)
            else coalesce(by_host.publisher, by_parent.publisher, by_site.publisher, site)
        end as publisher,
        scheme,
        -- `Source: Ferry blog` beside a link to ferry.example, or to the repository example/ferry, is that publisher.
        case when scheme in ('github', 'hf') then lower(split_part(identifier, '/', 2)) end as project
    from links
    left join publishers as by_host on links.host = by_host.alias
    left join publishers as by_parent on regexp_replace(links.host, '^[^.]*\.', '') = by_parent.alias
    left join publishers as by_site on links.site = by_site.alias
    left join publishers as by_prefix on 'doi:' || links.owner = by_prefix.alias
    left join publishers as by_owner on links.owner = by_owner.alias and by_owner.role = 'official'
),

-- A paper's code, or a link in passing, is not an outlet that carries the story.
carrying as (
    select
        entry_id,
        standing,
        publisher,
        project
    from linked
    where link_role = 'subject' or (link_role = 'source' and scheme = 'url') or standing in ('outlet', 'unknown')
),

source_names as (
    select
        *,
        regexp_replace(lower(source_name), '\s', '', 'g') as squashed,
        regexp_replace(squashed, '(?:official|官方|官网|技术)?(?:blog|substack|newsletter|博客|公告|公众号|专栏|报道)?$', '') as stem
    from {{ ref('stg_named_sources') }}
    where {{ is_unprocessed() }}
),

named as (
    select
        entry_id,
        case when is_official then 'official' else coalesce(whole.role, part.role, 'outlet') end as standing,
        coalesce(whole.publisher, part.publisher, nullif(stem, ''), squashed) as publisher,
        stem
    from source_names
    left join publishers as whole on source_names.squashed = whole.alias
    left join publishers as part on source_names.stem = part.alias
    where not is_file
),

outlets as (
    select
        entry_id,
        list(distinct publisher) as publishers,
        bool_or(standing = 'peer_reviewed') as is_peer_reviewed,
        bool_or(standing = 'preprint') as is_preprint,
        bool_or(standing = 'official') as is_official
    from (
        select * exclude (project) from carrying
        union all
        select
            named.entry_id,
            named.standing,
            coalesce(carrying.publisher, named.publisher)
        from named
        left join carrying
            on named.entry_id = carrying.entry_id and named.stem in (split_part(carrying.publisher, '.', 1), project)
    )
    where standing not in ('aggregator', 'mirror')
    group by entry_id
),

-- The nearest verdict wins, and a heading that says both keeps.
marks as (
    select
        entry_id,
        arg_min(meaning, (distance, meaning = 'discard')) filter (meaning in ('keep', 'discard')) as nearest_verdict,
        bool_or(meaning = 'peer_review') as states_peer_review,
        min(distance) filter (meaning = 'dispute') as dispute_distance,
        min(distance) filter (meaning = 'doubt') as doubt_distance
    from {{ ref('stg_marks') }}
    where {{ is_unprocessed() }}
    group by entry_id
),

prose_words as materialized (
    select
        entry_id,
        list_transform(regexp_extract_all(lower(left(body, 600)), '[a-z0-9]+|\p{Han}{1,2}'), lambda word: hash(word))
            as words
    from entries
    where length(body) >= 24
),

-- The prose's runs of five words, for finding copies. Of long prose, a third of them is enough.
prose as (
    select
        entry_id,
        len(words) as n_words,
        list_transform(
            list_zip(words, words[2:], words[3:], words[4:], words[5:], true), lambda run: (hash(run) >> 33)::integer
        ) as runs
    from prose_words
    where len(words) >= 12
)

select
    entries.entry_id,
    entries.file_id,
    case when marks.nearest_verdict = 'discard' then 'discarded' else 'kept' end as verdict,
    coalesce(marks.dispute_distance <= coalesce(marks.doubt_distance, marks.dispute_distance), false) as is_disputed,
    coalesce(marks.doubt_distance = 0 or marks.doubt_distance < coalesce(marks.dispute_distance, 99), false)
        as is_doubted,
    coalesce(outlets.publishers, []) as publishers,
    coalesce(outlets.is_peer_reviewed, false) or coalesce(marks.states_peer_review, false) as is_peer_reviewed,
    coalesce(outlets.is_preprint, false) as is_preprint,
    coalesce(outlets.is_official, false) as is_official,
    case when prose.n_words < 30 then prose.runs else list_filter(prose.runs, lambda run: run % 3 = 0) end as shingles,
    {{ digest_of('stg_publishers') }} as rules_digest
from entries
left join marks using (entry_id)
left join outlets using (entry_id)
left join prose using (entry_id)
