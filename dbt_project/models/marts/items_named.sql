{{ config(materialized='table_function', parameters=['titles']) }}

with asked as (
    select unnest({{ list_parameter('titles') }}) as title
),

bare_titles as (
    select
        title,
        {{ bare_title('title') }} as bare,
        {{ title_head(bare_title('title')) }} as head
    from asked
),

names as (
    select
        title,
        {{ name_key('bare') }} as name,
        {{ name_key('head') }} as short_name,
        string_split(trim({{ spaced_words('bare[length(head) + 1:]') }}), ' ') as subtitle_words,
        regexp_matches(bare, '\p{Han}') as is_chinese
    from bare_titles
),

namings as not materialized (
    select * from {{ ref('int_namings') }}
),

matches as (
    select
        names.title,
        namings.handle,
        namings.strength,
        namings.first_day,
        'same_title' as reason
    from names
    inner join namings on names.name = namings.name
    union all
    select
        names.title,
        namings.handle,
        namings.strength,
        namings.first_day,
        'short_name'
    from names
    inner join namings on names.short_name = namings.slug
    union all
    -- A name finds its item by itself, or above a subtitle that could be the same one.
    select
        names.title,
        namings.handle,
        namings.strength,
        namings.first_day,
        'short_name'
    from names
    inner join namings on names.short_name = namings.short_name
    inner join {{ ref('int_entries_named') }} as entries on namings.entry_id = entries.entry_id
    where
        ({{ is_paper('namings.handle') }} or ({{ has_distinctive_name('namings') }} and not namings.is_event))
        and (
            names.name = names.short_name or namings.name = namings.short_name
            or names.is_chinese != namings.is_chinese or list_has_any(names.subtitle_words, entries.words)
        )
)

select
    matches.title,
    known.item_key,
    matches.reason
from matches
inner join {{ ref('int_item_identifiers') }} as known on matches.handle = known.identifier
qualify row_number() over (
    partition by matches.title
    order by not {{ is_paper('known.item_key') }}, matches.reason, matches.strength, matches.first_day, matches.handle
) = 1
