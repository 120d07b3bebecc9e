{{ config(materialized='ephemeral') }}

with points as (
    select
        subjects.item_key,
        files.path,
        points.line,
        points.wording as quote,
        regexp_matches(points.wording, '\p{Han}') as is_chinese,
        files.noted_at,
        subjects.turn,
        points.ordinal,
        coalesce(counted.not_counted_because, '') in ('copy', 'secondhand') as is_derived
    from {{ ref('int_mentions') }} as subjects
    inner join {{ ref('int_mentions_counted') }} as counted using (entry_id, item_key)
    inner join {{ ref('stg_points') }} as points using (entry_id)
    inner join {{ ref('stg_files') }} as files using (file_id)
    where subjects.is_report
)

-- Each entry's first point comes before any entry's second, so that every voice is heard.
select
    item_key,
    row_number() over (partition by item_key order by is_derived, ordinal, turn) as rank,
    quote,
    is_chinese,
    path,
    line,
    noted_at
from points
