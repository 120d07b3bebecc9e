{{ config(materialized='ephemeral') }}

with publishers as (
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
            when scheme = 'doi' then coalesce(by_series.role, by_prefix.role, 'registered')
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
        case when scheme in ('github', 'hf') then lower(split_part(identifier, '/', 2)) end as project
    from links
    left join publishers as by_host on links.host = by_host.alias
    left join publishers as by_parent on regexp_replace(links.host, '^[^.]*\.', '') = by_parent.alias
    left join publishers as by_site on links.site = by_site.alias
    -- One prefix may hold both journals and preprints, told apart by the letters that follow it.
    left join publishers as by_series on regexp_extract(links.identifier, '^doi:[^/]+/[a-z]+') = by_series.alias
    left join publishers as by_prefix on 'doi:' || links.owner = by_prefix.alias
    left join publishers as by_owner on links.owner = by_owner.alias and by_owner.role = 'official'
)

-- A paper's code, or a link in passing, is not an outlet that carries the story.
select distinct
    entry_id,
    standing,
    publisher,
    project
from linked
where link_role = 'subject' or (link_role = 'source' and scheme = 'url') or standing in ('outlet', 'unknown')
