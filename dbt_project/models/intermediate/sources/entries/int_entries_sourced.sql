{{ config(
    materialized='incremental',
    incremental_strategy='append',
    pre_hook="{{ forget_outdated_rows('stg_publishers') }}"
) }}

with entries as (
    select
        entry_id,
        file_id
    from {{ ref('stg_entries') }}
    where shape != 'prose' and {{ is_unprocessed() }}
),

-- The nearest flag wins. A heading that says both keeps, and is a dispute and not a doubt.
flags as (
    select
        entry_id,
        arg_min(meaning, (distance, meaning = 'discard')) filter (meaning in ('keep', 'discard')) as nearest_verdict,
        arg_min(meaning, (distance, meaning = 'doubt')) filter (meaning in ('dispute', 'doubt')) as nearest_challenge,
        bool_or(meaning = 'doubt' and distance = 0) as doubts_itself,
        bool_or(meaning = 'peer_review') as states_peer_review
    from {{ ref('stg_flags') }}
    where {{ is_unprocessed() }}
    group by entry_id
)

select
    entries.entry_id,
    entries.file_id,
    case when flags.nearest_verdict = 'discard' then 'discarded' else 'kept' end as verdict,
    coalesce(flags.nearest_challenge = 'dispute', false) as is_disputed,
    coalesce(flags.doubts_itself or flags.nearest_challenge = 'doubt', false) as is_doubted,
    coalesce(outlets.publishers, []) as publishers,
    coalesce(outlets.is_peer_reviewed or flags.states_peer_review, false) as is_peer_reviewed,
    coalesce(outlets.is_preprint, false) as is_preprint,
    coalesce(outlets.is_official, false) as is_official,
    prose.shingles,
    {{ digest_of('stg_publishers') }} as rules_digest
from entries
left join flags using (entry_id)
left join {{ ref('int_new_entry_publishers') }} as outlets using (entry_id)
left join {{ ref('int_new_entry_shingles') }} as prose using (entry_id)
