select
    subjects.item_key,
    subjects.handle,
    files.path,
    subjects.line,
    subjects.noted_at,
    row_number() over (partition by subjects.item_key order by subjects.turn) as card_number
from {{ ref('int_mentions') }} as subjects
inner join {{ ref('stg_files') }} as files using (file_id)
where subjects.kind = 'card'
