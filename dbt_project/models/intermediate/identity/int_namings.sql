{{ config(materialized='table') }}

with entries as not materialized (
    select * from {{ ref('int_entries_named') }}
),

files as (
    select
        file_id,
        kind,
        author,
        case when kind != 'living_doc' then day end as day,
        case when kind != 'living_doc' then row_number() over (order by day, path) end as file_order
    from {{ ref('stg_files') }}
),

uses as (
    select
        naming_id,
        arg_min(entry_id, sample_order) as entry_id,
        min(day) as first_day,
        min(file_order) as first_file,
        min(second_identifier) as second_identifier,
        count(*) as n_entries
    from entries
    inner join files using (file_id)
    group by naming_id
),

namings as (
    select
        uses.*,
        identifier,
        name,
        short_name,
        slug,
        project_news,
        n_words,
        n_short_words,
        is_chinese,
        is_coined,
        len(events) > 0 as is_event,
        len(words) + len(han_pairs) as n_terms
    from uses
    inner join entries using (entry_id)
),

-- A paper's own title is no template, however often it is repeated.
paper_titles as (
    select name
    from namings
    where regexp_matches(identifier, '^(arxiv|doi):') and (n_words >= 5 or is_coined)
    group by name
    having count(distinct identifier) = 1
),

headings as (
    select
        naming_id,
        hash(name, author) as heading_id,
        hash(identifier) as link_id,
        identifier is null as is_unlinked,
        day
    from entries
    inner join files using (file_id)
    anti join {{ ref('stg_named_sources') }} using (entry_id)
    anti join paper_titles using (name)
    where kind = 'note' and shape in ('note', 'heading', 'paragraph') and name is not null
),

-- A heading that an author repeats day after day, over no link or over ever other links, names no item.
templates as (
    select heading_id
    from headings
    group by heading_id
    having
        count(distinct day) filter (is_unlinked) >= {{ var('template_days') }}
        or (count(distinct day) >= {{ var('template_days') }} and count(distinct link_id) >= 4)
),

-- A front page or a section's page stands under story after story, and identifies none of them.
hubs as (
    select identifier
    from namings
    left join {{ ref('stg_publishers') }} on identifier = 'url:' || alias
    where starts_with(identifier, 'url:') and (role is not null or not regexp_matches(identifier, '\d|-.*-'))
    group by identifier
    having
        bool_or(role != 'official')
        or (count(*) > 1 and bool_or(role = 'official'))
        or (
            count(distinct first_day) >= 4
            and max(first_day) - min(first_day) > 14
            and max(n_entries) * 4 < sum(n_entries)
        )
),

-- News of a project often links only to its home page. It is a thing of its own if the page is old, or has other news.
project_events as (
    select naming_id
    from namings
    where
        identifier in (
            select others.identifier from namings as others
            where others.project_news is not null
        )
    qualify
        project_news is not null and short_name is distinct from slug and (
            count(distinct project_news) over (partition by identifier, is_chinese) > 1
            or (
                first_day - min(first_day) over (partition by identifier) > {{ var('event_days') }}
                and (regexp_matches(project_news, '\d') or not is_chinese)
            )
        )
),

anchored as (
    select
        * exclude (identifier, project_news, n_entries),
        case
            when identifier is null then 'name:' || name
            when name is null then identifier
            when identifier in (select hubs.identifier from hubs) then 'name:' || name
            when naming_id in (select project_events.naming_id from project_events) then 'name:' || name
            else identifier
        end as anchor
    from namings
    where naming_id not in (select headings.naming_id from headings semi join templates using (heading_id))
)

select
    *,
    {{ strength_of('anchor') }} as strength
from anchored
