select
    'undated_note:' || path as finding_key,
    'undated_note' as rule,
    path,
    time_basis as detail,
    noted_at as opened_at,
    true as is_always_shown
from {{ ref('stg_files') }}
where is_read and time_basis in ('git', 'file') and kind not in ('living_doc', 'queue')
