with shipped as (
    select * from {{ ref('finding_rules') }}
),

team as (
    select * from {{ source('raw', 'team_finding_rules') }}
    qualify position = max(position) over (partition by rule)
)

select
    shipped.rule,
    coalesce(team.severity, shipped.severity) as severity,
    coalesce(team.due_days::double::integer, shipped.due_days) as due_days,
    shipped.is_general,
    shipped.message_en,
    shipped.message_zh,
    coalesce(team.next_step_en, shipped.next_step_en) as next_step_en,
    coalesce(team.next_step_zh, shipped.next_step_zh) as next_step_zh
from shipped
left join team on shipped.rule = team.rule
