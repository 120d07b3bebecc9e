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
    next_step,
    message_zh,
    next_step_zh,
    is_general,
    opened_at,
    closed_at
from {{ ref('int_finding_history') }}
