with publishers as (
    select * from {{ ref('stg_publishers') }}
),

linked as (
    select * from {{ ref('int_new_link_publishers') }}
),

source_names as (
    select
        *,
        regexp_replace(lower(source_name), '\s', '', 'g') as squashed,
        regexp_replace(squashed, '(?:official|官方|官网|技术)?(?:blog|substack|newsletter|博客|公告|公众号|专栏|报道)?$', '') as stem
    from {{ ref('stg_named_sources') }}
    where not is_file and {{ is_unprocessed() }}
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
),

-- `Source: Ferry blog` beside a link to ferry.example, or to the repository example/ferry, is that publisher.
linked_or_named as (
    select * exclude (project) from linked
    union all
    select
        named.entry_id,
        named.standing,
        coalesce(linked.publisher, named.publisher)
    from named
    left join linked
        on named.entry_id = linked.entry_id and named.stem in (split_part(linked.publisher, '.', 1), linked.project)
)

select
    entry_id,
    list(distinct publisher) as publishers,
    bool_or(standing = 'peer_reviewed') as is_peer_reviewed,
    bool_or(standing = 'preprint') as is_preprint,
    bool_or(standing = 'official') as is_official
from linked_or_named
where standing not in ('aggregator', 'mirror')
group by entry_id
