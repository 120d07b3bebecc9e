select
    finding_key,
    rule,
    severity,
    item_key,
    path,
    line,
    message,
    first_seen_on,
    due_on,
    greatest((select max(days.day) from {{ ref('int_days') }} as days) - first_seen_on, 0) as age_days,
    next_step
from {{ ref('int_finding_history') }}
where closed_at >= coalesce({{ horizon() }}, {{ forever() }})
