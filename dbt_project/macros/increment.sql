{% macro increment_weight(name) -%}
    (select weights.value from {{ ref('increment_weights') }} as weights where weights.name = '{{ name }}')
{%- endmacro %}

{# One row, with a column for each of these weights. DuckDB plans that far faster than a subquery for each. #}
{% macro increment_weights(names) -%}
    select
        {%- for name in names %}
        min(value) filter (name = '{{ name }}') as {{ name }}{{ ',' if not loop.last }}
        {%- endfor %}
    from {{ ref('increment_weights') }}
{%- endmacro %}

{% macro status_of(is_held, is_new) -%}
    case when {{ is_held }} then 'anchored' when {{ is_new }} then 'net_new' else 'carried' end
{%- endmacro %}

{% macro priority_of(state, is_featured) -%}
    case
        when {{ state }}.is_disputed or {{ state }}.credibility = 'unverified' then 'hold'
        when {{ state }}.credibility in ('high', 'very_high') then 'high'
        when {{ is_featured }} then 'medium'
        else 'low'
    end
{%- endmacro %}

{#
    The CTEs that judge an increment, for each day alike and for any other window; the last is `judged`.

    `mentions` has the rows of int_topic_mentions that lie in a window, with `window_start` and `window_end`.
    For `--since last`, `is_unbriefed` says whether the item is new to that brief; otherwise it is null.
#}
{% macro judge_increment(mentions) -%}
mentioned as (
    select
        window_start,
        window_end,
        is_unbriefed,
        topic,
        item_key,
        title,
        kind,
        url,
        fit,
        axis,
        relevance,
        first_seen_at,
        is_pinned,
        min(day) as day,
        max(n_points) as n_points,
        max(score) as score,
        max(votes) as votes,
        min(n_held_on_axis) as n_held_on_axis,
        bool_or(is_highlighted) as is_highlighted,
        bool_or(is_card) as has_card,
        bool_or(moves_standing) as moves_standing,
        arg_min(is_held, noted_until) as was_held,
        min(known_by) as known_by
    from {{ mentions }}
    group by all
),

stated as (
    select
        mentioned.*,
        at_end.* exclude (item_key, valid_from, valid_to),
        {{ status_of('was_held', 'coalesce(is_unbriefed, known_by >= window_start)') }} as status,
        case
            when is_unbriefed is not null then moves_standing
            when at_start.tier is null then at_end.n_sources > 1
            else at_end.n_sources != at_start.n_sources or at_end.tier != at_start.tier
        end as has_moved
    from mentioned
    inner join {{ ref('int_item_states') }} as at_end
        on mentioned.item_key = at_end.item_key and at_end.valid_from < window_end and window_end <= at_end.valid_to
    left join {{ ref('int_item_states') }} as at_start
        on
            mentioned.item_key = at_start.item_key
            and at_start.valid_from < window_start and window_start <= at_start.valid_to
),

{{ weigh_interest('stated') }},

ranked as (
    select
        *,
        row_number() over (partition by window_start, topic order by {{ reading_order() }}) as rank
    from weighed
),

featured as (
    select
        *,
        status = 'net_new' or has_moved or is_pinned as is_changed,
        {{ is_featured('partition by window_start, topic') }} as is_featured
    from ranked
),

judged as (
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
        is_featured,
        case
            when status != 'anchored' and fit = 'core' and is_changed then {{ priority_of('featured', 'is_featured') }}
        end as priority,
        case
            when is_disputed then 'disputed'
            when is_doubted then 'doubted'
            when credibility = 'unverified' then 'no_outside_source'
        end as hold_reason,
        is_pinned,
        relevance::double as relevance,
        interest,
        ranked_by,
        why,
        why_zh
    from featured
)
{%- endmacro %}

{# The select list that sums up rows of the increment, for a day or for any window. #}
{% macro increment_tallies() -%}
    {%- set n_high = "count(*) filter (priority = 'high')" -%}
    {%- set n_ready = "count(*) filter (priority in ('high', 'medium', 'low'))" -%}
    count(*) filter (status = 'net_new' and fit = 'core') as n_net_new,
    count(*) filter (status = 'net_new' and fit = 'adjacent') as n_adjacent,
    count(*) filter (status = 'carried') as n_carried,
    count(*) filter (status = 'anchored') as n_anchored,
    {{ n_high }} as n_high_priority,
    {{ n_ready }} as n_ready,
    count(*) filter (priority = 'hold') as n_on_hold,
    {{ n_ready }} >= {{ increment_weight('edits_for_a_version') }}
    or ({{ n_ready }} >= {{ increment_weight('edits_with_a_high_one') }} and {{ n_high }} > 0) as warrants_new_version
{%- endmacro %}
