{{ config(materialized='table') }}

with entries as (
    select * from {{ ref('int_entries_named') }}
),

files as (
    select * from {{ ref('stg_files') }}
),

uses as (
    select
        naming_id,
        arg_min(entry_id, sample_order) as entry_id,
        min(day) filter (kind != 'living_doc') as first_day,
        max(day) filter (kind != 'living_doc') as last_day,
        arg_min(file_id, (day, path)) filter (kind != 'living_doc') as first_file_id,
        min(second_identifier) as second_identifier,
        count(*) as n_entries
    from entries
    inner join files using (file_id)
    group by naming_id
),

namings as (
    select
        uses.* exclude (entry_id),
        identifier, name, n_words, is_chinese, is_question, short_name, n_short_words, is_coined,
        words, names, numbers, events, han_pairs, lead,
        regexp_full_match(identifier, '(?:github|hf):[^/]+/[^/]+|url:[^/?]+') as is_home_page,
        len(events) > 0 as is_event,
        case when regexp_matches(identifier, '^(?:github|hf):') then {{ name_key("split_part(identifier, ':', 2)") }} end as slug,
        list_sort(
            list_filter(numbers, lambda number: regexp_full_match(number, '\d+(\.\d+)+') and is_event)
            || list_filter(events, lambda event: event != 'releas' and name = short_name)
        ) as news
    from uses
    inner join entries using (entry_id)
),

-- A heading that an author repeats day after day, over no link or over ever other links, names no item.
templates as (
    select unnest(list(distinct naming_id)) as naming_id
    from entries
    inner join files using (file_id)
    anti join {{ ref('stg_named_sources') }} using (entry_id)
    where kind = 'note' and shape in ('note', 'heading', 'paragraph') and name is not null
    group by name, author
    having
        count(distinct day) >= {{ var('template_days') }}
        and (count(distinct identifier) >= 4 or count(identifier) = 0)
),

-- A front page or a section's page stands under story after story, and identifies none of them.
hubs as (
    select identifier
    from namings
    left join {{ ref('stg_publishers') }} on identifier = 'url:' || alias
    where starts_with(identifier, 'url:')
    group by identifier
    having
        bool_or(role is not null and role != 'official')
        or (count(*) > 1 and bool_or(role = 'official'))
        or (
            count(distinct first_day) >= 4 and max(first_day) - min(first_day) > 14
            and max(n_entries) * 4 < sum(n_entries) and not regexp_matches(identifier, '\d|-.*-')
        )
),

-- News of a project often links only to its home page. Each such event is a thing of its own.
anchored as (
    select
        *,
        identifier in (select hubs.identifier from hubs) or (
            is_home_page and len(news) > 0 and short_name is distinct from slug and not starts_with(identifier, 'hf:') and (
                (first_day - min(first_day) over home > {{ var('event_days') }} and (len(numbers) > 0 or not is_chinese))
                or count(distinct news) filter (len(news) > 0) over (partition by identifier, is_chinese) > 1
            )
        ) as link_is_generic
    from namings
    anti join templates using (naming_id)
    window home as (partition by identifier)
)

select
    * exclude (link_is_generic, is_home_page, news),
    case
        when identifier is null or (link_is_generic and name is not null) then 'name:' || name
        else identifier
    end as anchor,
    {{ strength_of('anchor') }} as strength
from anchored
