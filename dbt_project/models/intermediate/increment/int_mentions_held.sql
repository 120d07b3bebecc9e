with placed as (
    select
        topic,
        item_key,
        axis
    from {{ ref('int_placements') }}
    where rank = 1
),

holdings as (
    select distinct
        topic,
        item_key,
        valid_from,
        valid_to,
        min(valid_from) over (partition by topic, item_key) as held_since
    from {{ ref('int_holdings') }}
),

first_versions as (
    select
        topic,
        min(valid_from) as first_version_at
    from {{ ref('int_living_versions') }}
    group by topic
),

axis_sizes as (
    select
        topic,
        axis,
        valid_from,
        valid_to,
        count(*) as n_held
    from holdings
    inner join placed using (topic, item_key)
    group by all
),

listed as (
    select
        entry_id,
        topic,
        item_key,
        axis,
        noted_until,
        -- Null unless one of the day's mentions has a date alone, and so could be from any time of that day.
        min(noted_at) filter (noted_at != noted_until) over (partition by topic, item_key, day) as day_start
    from {{ ref('int_mentions') }}
    inner join placed using (item_key)
    where is_listed
)

select
    listed.entry_id,
    listed.topic,
    -- A version that added an item on the day of a note with a date alone is that evening's edit, and comes after it.
    bool_or(
        holdings.item_key is not null
        and not coalesce(held_since >= day_start and held_since > first_version_at, false)
    ) as is_held,
    case when bool_or(first_version_at < noted_until) then coalesce(max(n_held), 0) end as n_held_on_axis
from listed
left join first_versions on listed.topic = first_versions.topic
left join holdings
    on
        listed.topic = holdings.topic and listed.item_key = holdings.item_key
        and listed.noted_until > holdings.valid_from and listed.noted_until <= holdings.valid_to
left join axis_sizes
    on
        listed.topic = axis_sizes.topic and listed.axis = axis_sizes.axis
        and coalesce(listed.day_start, listed.noted_until) > axis_sizes.valid_from
        and coalesce(listed.day_start, listed.noted_until) <= axis_sizes.valid_to
group by listed.entry_id, listed.topic
