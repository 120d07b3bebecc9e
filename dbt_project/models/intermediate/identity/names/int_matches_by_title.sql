{{ config(materialized='ephemeral') }}

with namings as not materialized (
    select * from {{ ref('int_namings') }}
),

shared_titles as (
    select name from namings
    group by name
    having count(*) between 2 and {{ threshold('most_namings_of_title') }}
),

title_groups as (
    select
        name,
        arg_min(handle, (strength, first_day, handle)) as strongest,
        min(strength) as best_strength,
        arg_min(first_day, (strength, first_day, handle)) as strongest_day,
        histogram(strength) as n_of_strength
    from namings
    semi join shared_titles using (name)
    group by name
),

-- A title that two papers, models or repositories share cannot say which of them is meant.
unambiguous as (
    select
        *,
        n_words >= {{ threshold('distinctive_words') }} as is_long,
        coalesce(abs(first_day - strongest_day) <= {{ threshold('same_title_days') }}, true) as is_close_in_time
    from namings
    inner join title_groups using (name)
    where
        handle != strongest
        and (n_of_strength[best_strength] = 1 or best_strength = {{ strength_of("'url:'") }})
        and (n_of_strength[strength] = 1 or {{ is_inexact('strength') }})
),

ruled as (
    select
        *,
        case
            when starts_with(handle, 'name:') then 'title_without_link'
            when {{ is_paper('strongest') }} then 'title_of_paper'
            else 'title_of_two_pages'
        end as rule
    from unambiguous
)

select distinct
    handle,
    strongest as merged_into,
    rule,
    name as detail
from ruled
where
    case rule
        when 'title_without_link'
            then is_coined or n_words >= {{ threshold('unlinked_title_words') }} or {{ is_paper('strongest') }}
        when 'title_of_paper' then is_coined or is_long
        when 'title_of_two_pages' then is_long and n_terms >= {{ threshold('distinctive_terms') }} and is_close_in_time
    end
