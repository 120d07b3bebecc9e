{# Core, net-new items by week and axis, with the empty weeks too. `week_of_day` gives the first day of `day`'s week. #}
{% macro weekly_trends(week_of_day, last_day) -%}
with days as (
    select {{ week_of_day }} as week from {{ ref('int_days') }}
    where day <= {{ last_day }}
),

weeks as (
    select unnest(generate_series(min(week), max(week), interval 7 day))::date as week from days
),

counts as (
    select
        {{ week_of_day }} as week,
        topic,
        axis,
        count(*) as n_items
    from {{ ref('int_daily_increment') }}
    where status = 'net_new' and fit = 'core' and day <= {{ last_day }}
    group by all
),

filled as (
    select
        week,
        topic,
        axis,
        coalesce(n_items, 0) as n_net_new
    from weeks
    cross join {{ ref('int_topic_axes') }}
    left join counts using (week, topic, axis)
)

select
    *,
    n_net_new - lag(n_net_new, 1, 0) over (partition by topic, axis order by week) as change
from filled
{%- endmacro %}
