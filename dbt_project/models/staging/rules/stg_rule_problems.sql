select
    path,
    line,
    problem,
    changed_at
from {{ source('raw', 'rule_problems') }}
