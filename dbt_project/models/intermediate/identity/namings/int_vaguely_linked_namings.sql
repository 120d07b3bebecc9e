with namings as not materialized (
    select * from {{ ref('int_namings_gathered') }}
),

-- An article's address has a number or a long slug in it.
front_pages as (
    select
        identifier,
        bool_or(role != 'official') as is_an_outlets,
        bool_or(role = 'official') and count(*) > 1 as is_a_vendors_with_several_titles,
        count(distinct first_day) >= {{ threshold('hub_days') }}
        and max(first_day) - min(first_day) > {{ threshold('hub_span_days') }}
        and max(n_entries) < {{ threshold('hub_story_share') }} * sum(n_entries) as has_ever_new_titles
    from namings
    left join {{ ref('stg_publishers') }} on identifier = 'url:' || alias
    where starts_with(identifier, 'url:') and (role is not null or not regexp_matches(identifier, '\d|-.*-'))
    group by identifier
),

-- A front page or a section's page stands under story after story, and identifies none of them.
hubs as (
    select identifier from front_pages
    where is_an_outlets or is_a_vendors_with_several_titles or has_ever_new_titles
),

projects_in_the_news as (
    select identifier from namings
    where project_news is not null
),

-- News of a project often links only to its home page. It is a thing of its own if the page is old, or has other news.
project_events as (
    select
        naming_id,
        project_news is not null and (short_name is distinct from slug) as is_news,
        count(distinct project_news) over (partition by identifier, is_chinese) > 1 as has_other_news,
        first_day - min(first_day) over (partition by identifier) > {{ threshold('event_days') }} as is_page_old,
        -- The glossary finds events in Chinese descriptions too, so there only a version is sure to be news.
        regexp_matches(project_news, '\d') or not is_chinese as is_surely_news
    from namings
    semi join projects_in_the_news using (identifier)
)

select naming_id from namings
semi join hubs using (identifier)
where name is not null
union
select naming_id from project_events
where is_news and (has_other_news or (is_page_old and is_surely_news))
