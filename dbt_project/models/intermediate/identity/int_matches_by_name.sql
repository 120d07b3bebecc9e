with namings as not materialized (
    select * from {{ ref('int_namings') }}
),

titles as not materialized (
    select
        entry_id,
        words
    from {{ ref('int_entries_named') }}
),

-- An entry that gives a DOI or a page beside its arXiv id says that they are one paper.
by_identifier as (
    select
        second_identifier as anchor,
        min(namings.anchor) as merged_into,
        'same_entry' as reason,
        min(namings.anchor) as detail
    from namings
    where second_identifier is not null
    group by second_identifier
    having count(distinct namings.anchor) = 1
),

-- `owner/name` with no link is that repository or model.
by_slug as (
    select
        child.anchor,
        min(parent.anchor) as merged_into,
        'short_name' as reason,
        parent.slug as detail
    from namings as child
    inner join namings as parent on child.short_name = parent.slug
    where starts_with(child.anchor, 'name:') and not starts_with(parent.anchor, 'name:') and not child.is_event
    group by child.anchor, parent.slug
    having count(distinct parent.anchor) = 1
),

title_groups as (
    select
        name,
        arg_min(anchor, (strength, first_day, anchor)) as strongest,
        min(strength) as best_strength,
        arg_min(first_day, (strength, first_day, anchor)) as strongest_day,
        histogram(strength) as n_of_strength
    from namings
    where
        name in (
            select shared.name from namings as shared
            group by 1
            having count(*) between 2 and 6
        )
    group by name
),

by_title as (
    select
        anchor,
        strongest as merged_into,
        'same_title' as reason,
        name as detail
    from namings
    inner join title_groups using (name)
    where
        anchor != strongest
        -- A title that two papers, models or repositories share cannot say which of them is meant.
        and (n_of_strength[best_strength] = 1 or best_strength = {{ strength_of("'url:'") }})
        and (n_of_strength[strength] = 1 or strength >= {{ strength_of("'url:'") }})
        and case
            when starts_with(anchor, 'name:') then is_coined or n_words >= 2 or {{ is_paper('strongest') }}
            when {{ is_paper('strongest') }} then is_coined or n_words >= 4
            else n_words >= 4 and n_terms >= 3 and coalesce(abs(first_day - strongest_day) <= 30, true)
        end
),

short_name_groups as (
    select
        short_name,
        arg_min(anchor, (strength, first_day, anchor)) as strongest,
        count(distinct anchor) filter ({{ is_paper('anchor') }}) as n_papers,
        count(distinct anchor) filter (name != short_name) as n_subtitled
    from namings
    where
        short_name in (
            select shared.short_name from namings as shared
            group by 1
            having min(anchor) != max(anchor)
        )
        and (is_coined or n_short_words >= 4 or name = short_name or {{ is_paper('anchor') }})
    group by short_name
    having count(distinct anchor) between 2 and 5 and n_papers <= 1
),

by_short_name as (
    select
        child.anchor,
        strongest as merged_into,
        'short_name' as reason,
        short_name as detail
    from short_name_groups
    inner join namings as child using (short_name)
    inner join namings as parent using (short_name)
    inner join titles as child_title on child.entry_id = child_title.entry_id
    inner join titles as parent_title on parent.entry_id = parent_title.entry_id
    where
        parent.anchor = strongest and child.anchor != strongest
        and (starts_with(child.anchor, 'name:') or (starts_with(child.anchor, 'url:') and n_papers = 1))
        and (n_papers = 1 or n_subtitled <= 2)
        -- A plain word is a name only beside a paper, and soon after it.
        and (
            (n_papers = 1 and (child.is_coined or child.n_short_words >= 4))
            or (
                (n_papers = 1 or child.is_coined or child.n_short_words >= 4)
                and coalesce(abs(child.first_day - parent.first_day) <= 14, true)
            )
        )
        and not child.is_event and (n_papers = 1 or not parent.is_event)
        and (
            (parent.name = short_name and n_papers = 1)
            or (
                starts_with(child.anchor, 'name:') and (child.name = short_name or parent.name = short_name)
                and (n_papers = 1 or n_subtitled = 1)
            )
            or (n_papers = 1 and child.is_chinese != parent.is_chinese)
            or len(list_intersect(child_title.words, parent_title.words)) >= child.n_short_words + 2 - n_papers
        )
)

select * from (
    select
        *,
        1 as preference
    from by_identifier
    union all
    select
        *,
        2
    from by_title
    union all
    select
        *,
        3
    from by_slug
    union all
    select
        *,
        4
    from by_short_name
)
