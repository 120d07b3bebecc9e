with held as (
    select * from {{ ref('int_holdings') }}
    where valid_to = {{ forever() }}
),

listed as (
    select
        topic,
        item_key,
        bool_or(is_featured) as was_featured,
        coalesce(max(day) filter (is_changed), min(day)) as last_changed_on
    from {{ ref('int_daily_increment') }}
    anti join held using (topic, item_key)
    where fit = 'core'
    group by topic, item_key
),

states as (
    select * from {{ ref('int_item_states') }}
    where valid_from < {{ horizon() }} and {{ horizon() }} <= valid_to
)

select
    topic,
    item_key,
    items.title,
    placements.axis,
    {{ priority_of('states', 'was_featured') }} as priority,
    items.first_seen_at,
    last_changed_on,
    items.url,
    states.is_disputed,
    placements.section,
    placements.section_line
from listed
inner join {{ ref('int_placements') }} as placements using (topic, item_key)
inner join {{ ref('int_items') }} as items using (item_key)
inner join states using (item_key)
where placements.rank = 1
