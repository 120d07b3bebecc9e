with problems as (
    select
        path,
        null as line,
        problem,
        noted_at
    from {{ ref('stg_files') }}
    where problem is not null and is_current
    union all
    select
        path,
        line,
        problem,
        changed_at
    from {{ ref('stg_rule_problems') }}
)

select
    'unreadable_file:' || path as finding_key,
    'unreadable_file' as rule,
    path,
    min(line) as line,
    array_to_string(min_by(problem, coalesce(line, 0), 5), '; ') as detail,
    min(noted_at) as opened_at,
    true as is_always_shown
from problems
group by path
