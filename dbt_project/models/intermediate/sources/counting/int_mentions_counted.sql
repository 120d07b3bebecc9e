{{ config(materialized='table') }}

with judged as (
    select
        entry_id,
        item_key,
        voice,
        turn,
        noted_at,
        case
            when verdict = 'discarded' then 'discarded'
            when kind not in ('note', 'candidates') then kind
            when secondhand.source_name is not null then 'secondhand'
            when copied.place is not null then 'copy'
        end as objection,
        case objection when 'secondhand' then secondhand.source_name when 'copy' then copied.place end as derived_from
    from {{ ref('int_mentions') }}
    left join {{ ref('int_secondhand_mentions') }} as secondhand using (entry_id)
    left join {{ ref('int_copied_mentions') }} as copied using (entry_id)
    where is_current
),

first_reports as (
    select
        item_key,
        voice,
        min(turn) as first_turn
    from judged
    where objection is null
    group by item_key, voice
)

select
    entry_id,
    item_key,
    noted_at,
    coalesce(turn = first_turn, false) as counts_as_source,
    coalesce(objection, case when turn != first_turn then 'same_voice' end) as not_counted_because,
    derived_from
from judged
left join first_reports using (item_key, voice)
