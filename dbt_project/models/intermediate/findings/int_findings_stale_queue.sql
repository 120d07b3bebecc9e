with waiting as (
    select
        subjects.*,
        files.path,
        files.time_basis
    from {{ ref('int_mentions') }} as subjects
    inner join {{ ref('stg_files') }} as files using (file_id)
    where
        subjects.kind = 'queue' and subjects.verdict = 'kept'
        and entry_id not in (
            select flags.entry_id from {{ ref('stg_flags') }} as flags
            where meaning in ('done', 'other_list')
        )
)

-- It dates from the card, so that rewriting the queue does not make it young again.
select
    'stale_queue:' || arg_min(waiting.handle, waiting.turn) as finding_key,
    'stale_queue' as rule,
    item_key,
    waiting.path,
    min(waiting.line) as line,
    cards.path as detail,
    cards.noted_at as opened_at
from waiting
inner join {{ ref('int_cards') }} as cards using (item_key)
where cards.card_number = 1
group by item_key, waiting.path, cards.path, cards.noted_at
