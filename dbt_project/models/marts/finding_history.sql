{{ config(materialized='table') }}

with found as (
    {% for rule in ['challenged', 'stale_queue', 'trending_without_card', 'duplicate_card', 'unreadable_file', 'undated_note', 'overlapping_voices'] %}
    select * from {{ ref('int_findings_' ~ rule) }}
    {{ 'union all by name' if not loop.last }}
    {% endfor %}
)

select
    finding_key,
    rule,
    severity,
    item_key,
    path,
    line,
    replace(message_en, '{}', detail) as message,
    {{ day_of('found.opened_at') }} as first_seen_on,
    {{ day_of('found.opened_at') }} + due_days as due_on,
    next_step_en as next_step,
    replace(message_zh, '{}', detail) as message_zh,
    next_step_zh,
    is_general,
    -- A file that cannot be read or dated could belong to any day, so every brief shows it.
    case when is_always_shown then {{ always() }} else found.opened_at end as opened_at,
    coalesce(found.closed_at, {{ forever() }}) as closed_at
from found
inner join {{ ref('stg_finding_rules') }} using (rule)
where found.opened_at < coalesce(found.closed_at, {{ forever() }}) and not {{ is_waived('found') }}
