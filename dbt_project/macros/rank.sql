{% macro clamped(share) -%}
    least(greatest(coalesce({{ share }}, 0), 0), 1)
{%- endmacro %}

{# How strongly a row of the increment shows each signal of seeds/rank_signals.csv, from 0 to 1. It reads `scales`. #}
{% macro signal_strengths() -%}
    {%- set months_old -%}
        date_diff('month', try_strptime(regexp_extract(item_key, '^arxiv:(\d{4})\.', 1), '%y%m')::date, day)
    {%- endset -%}
    {%- set age = clamped('(' ~ months_old ~ ' - fresh_months) / old_months') -%}
    {%- set strengths = {
        'pinned': 'is_pinned::integer',
        'sources': 'sqrt(' ~ clamped('(n_sources - 1) / most_further_sources') ~ ')',
        'score': 'score',
        'votes': 'votes',
        'highlight': 'is_highlighted::integer',
        'card': 'has_card::integer',
        'outlets': '(n_publishers - 1) / most_further_publishers',
        'peer_reviewed': "(evidence = 'peer_reviewed')::integer",
        'relevance': 'relevance / full_relevance',
        'paper': "(kind = 'paper')::integer * (1 - " ~ age ~ ')',
        'thin_axis': '(n_held_on_axis < thin_axis_items)::integer',
        'described': 'n_points / most_key_points',
        'old': age,
        'upload': "regexp_full_match(item_key, '(?:hf|github):[^/]+/[^/]+')::integer",
        'unverified': "(credibility = 'unverified')::integer",
    } -%}
    [
        {%- for signal, strength in strengths.items() %}
        {'signal': '{{ signal }}', 'strength': {{ clamped(strength) }}::decimal(9, 3)}{{ ',' if not loop.last }}
        {%- endfor %}
    ]
{%- endmacro %}

{# The CTEs that add `interest` and its reasons to each row of `rows`; the last is `weighed`. #}
{% macro weigh_interest(rows) -%}
{#- A reason that most rows have, such as being on topic, does not say why this one stands out. -#}
{%- set most_telling = "(signal != 'pinned', -share / n_with_reason, signal)" -%}
scales as (
    {{ increment_weights([
        'fresh_months', 'old_months', 'most_further_sources', 'most_further_publishers', 'full_relevance',
        'thin_axis_items', 'most_key_points', 'telling_strength',
    ]) }}
),

strengths as (
    select
        window_start,
        topic,
        item_key,
        telling_strength,
        unnest({{ signal_strengths() }}) as shown
    from {{ rows }}
    cross join scales
),

shares as (
    select
        strengths.*,
        signals.*,
        shown.strength * weight as share,
        why_en is not null and shown.strength >= telling_strength as is_reason
    from strengths
    inner join {{ ref('rank_signals') }} as signals on shown.signal = signals.signal
    where shown.strength > 0
),

reason_counts as (
    select
        window_start,
        topic,
        signal,
        count(*) filter (is_reason) as n_with_reason
    from shares
    group by all
),

interests as (
    select
        window_start,
        topic,
        item_key,
        round(sum(share), 3)::double as interest,
        list_transform(list_sort(list((-share, signal)) filter (is_reason)), lambda reason: reason[2]) as ranked_by,
        array_to_string(min_by(why_en, {{ most_telling }}, 2) filter (is_reason), '; ') as why,
        array_to_string(min_by(why_zh, {{ most_telling }}, 2) filter (is_reason), '；') as why_zh
    from shares
    inner join reason_counts using (window_start, topic, signal)
    group by window_start, topic, item_key
),

weighed as (
    select
        {{ rows }}.*,
        coalesce(interest, 0) as interest,
        coalesce(ranked_by, []) as ranked_by,
        coalesce(why, '') as why,
        coalesce(why_zh, '') as why_zh
    from {{ rows }}
    left join interests using (window_start, topic, item_key)
)
{%- endmacro %}

{# The order of a brief: what a reviewer pinned, then net new before the rest, and core before adjacent. #}
{% macro reading_order() -%}
    not is_pinned, status != 'net_new', fit != 'core', interest desc, item_key
{%- endmacro %}

{# `peers` is the window of the rows that are ranked together. A weak item is no top one, even on a quiet day. #}
{% macro is_featured(peers) -%}
    {%- set is_candidate = "status = 'net_new' and fit = 'core' and not is_pinned" -%}
    {%- set best = 'max(interest) filter (' ~ is_candidate ~ ') over (' ~ peers ~ ')' -%}
    is_pinned or (
        {{ is_candidate }} and rank <= {{ increment_weight('featured_items') }}
        and interest >= least({{ best }}, {{ best }} * {{ increment_weight('featured_share') }})
    )
{%- endmacro %}
