{{ config(materialized='table_function', parameters=['since', 'until', 'arrived_after := null', 'new_items := null']) }}

with mentioned as (
    select
        topic,
        item_key,
        title,
        kind,
        url,
        fit,
        axis,
        relevance,
        first_seen_at,
        min(day) as day,
        max(n_points) as n_points,
        bool_or(moves_standing) as moves_standing,
        arg_min(is_held, noted_until) as was_held,
        min(known_by) as known_by
    from {{ ref('int_topic_mentions') }}
    where
        noted_at < until::timestamptz
        and noted_until >= since::timestamptz
        and (arrival > coalesce(arrived_after::integer, 0) or list_contains(new_items::text[], item_key))
    group by topic, item_key, title, kind, url, fit, axis, relevance, first_seen_at
),

-- With its start as a column, a lateral call joins states by item, and not every state with every window.
in_window as (
    select
        *,
        since::timestamptz as window_start
    from mentioned
),

stated as (
    select
        in_window.*,
        at_end.* exclude (item_key, valid_from, valid_to),
        case
            when was_held then 'anchored'
            when coalesce(list_contains(new_items::text[], in_window.item_key), known_by >= since::timestamptz)
                then 'net_new'
            else 'carried'
        end as status,
        case
            when status = 'net_new' then true
            when arrived_after is not null then moves_standing
            when at_start.tier is null then at_end.n_sources > 1
            else at_end.n_sources != at_start.n_sources or at_end.tier != at_start.tier
        end as is_changed
    from in_window
    inner join {{ ref('int_item_states') }} as at_end
        on
            in_window.item_key = at_end.item_key
            and at_end.valid_from < until::timestamptz
            and until::timestamptz <= at_end.valid_to
    left join {{ ref('int_item_states') }} as at_start
        on
            in_window.item_key = at_start.item_key
            and in_window.window_start > at_start.valid_from
            and in_window.window_start <= at_start.valid_to
),

ranked as (
    select
        *,
        row_number() over (
            partition by topic
            order by status != 'net_new', fit != 'core', {{ interest() }} desc, item_key
        ) as rank
    from stated
)

select
    day,
    topic,
    item_key,
    title,
    status,
    fit,
    axis,
    n_sources,
    n_publishers,
    credibility,
    rank,
    kind,
    url,
    evidence,
    first_seen_at,
    is_changed,
    status = 'net_new' and fit = 'core' and rank <= {{ var('featured_items') }} as is_featured,
    case
        when status = 'anchored' or fit != 'core' or not is_changed then null
        when is_disputed or tier = 1 then 'hold'
        when tier >= 3 then 'high'
        when is_featured then 'medium'
        else 'low'
    end as priority
from ranked
