-- Raising a challenge again keeps it open; it starts afresh only after it has closed.
with raised as (
    select
        challenges.*,
        files.path,
        coalesce(
            opened_at
            > max(closed_at)
                over (
                    partition by finding_key order by opened_at, turn
                    rows between unbounded preceding and 1 preceding
                ),
            true
        ) as starts_afresh
    from {{ ref('int_challenges') }} as challenges
    inner join {{ ref('stg_files') }} as files using (file_id)
),

spells as (
    select
        *,
        sum(starts_afresh::integer) over (partition by finding_key order by opened_at, turn) as spell
    from raised
)

select
    finding_key,
    rule,
    item_key,
    arg_min(path, turn) as path,
    arg_min(line, turn) as line,
    arg_min(wording, turn) as detail,
    min(opened_at) as opened_at,
    max(closed_at) as closed_at
from spells
group by finding_key, rule, item_key, spell
