{{ config(materialized='table') }}

with found as (
    select * from {{ ref('int_findings_challenged') }}
    union all by name
    select * from {{ ref('int_findings_stale_queue') }}
    union all by name
    select * from {{ ref('int_findings_trending_without_card') }}
    union all by name
    select * from {{ ref('int_findings_duplicate_card') }}
    union all by name
    select * from {{ ref('int_findings_unreadable_file') }}
    union all by name
    select * from {{ ref('int_findings_undated_note') }}
    union all by name
    select * from {{ ref('int_findings_overlapping_voices') }}
    union all by name
    select * from {{ ref('int_findings_thin_note') }}
    union all by name
    select * from {{ ref('int_findings_guessed_entries') }}
    union all by name
    select * from {{ ref('int_findings_noticed') }}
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
