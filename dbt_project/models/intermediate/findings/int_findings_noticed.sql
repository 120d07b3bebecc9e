select
    notices.rule || ':' || files.path as finding_key,
    notices.rule,
    files.path,
    min(notices.line) as line,
    arg_min(notices.detail, (notices.line, notices.detail)) as detail,
    files.noted_at as opened_at
from {{ ref('stg_notices') }} as notices
inner join {{ ref('stg_files') }} as files using (file_id)
where files.is_current
group by notices.rule, files.path, files.noted_at
