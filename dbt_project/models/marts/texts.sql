select
    mentions.item_key,
    files.path,
    texts.line,
    coalesce(mentions.day, files.day) as day,
    coalesce(mentions.noted_at, files.noted_at) as noted_at,
    coalesce(mentions.noted_until, files.noted_until) as noted_until,
    texts.text
from {{ ref('stg_texts') }} as texts
inner join {{ ref('stg_files') }} as files on texts.file_id = files.file_id
left join {{ ref('int_mentions') }} as mentions on texts.entry_id = mentions.entry_id
where files.is_current
