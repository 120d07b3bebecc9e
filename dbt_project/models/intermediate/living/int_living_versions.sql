{{ config(materialized='table') }}

with seen as (
    select
        *,
        row_number() over (partition by path order by observed_at desc, position desc) = 1 as is_latest,
        bool_or(commit_sha is not null) over (partition by path, digest) as was_committed
    from {{ ref('stg_living_versions') }}
),

-- Once a version is committed, its commit dates it, and the moment that netnew first saw it no longer matters.
timeline as (
    select
        *,
        coalesce(digest, 'deleted')
        != lag(coalesce(digest, 'deleted'), 1, '') over (partition by path order by observed_at, position) as is_change
    from seen
    where commit_sha is not null or not was_committed or is_latest
),

versions as (
    select
        timeline.path,
        row_number() over in_order as version_number,
        files.file_id,
        any_value(files.topic) over (partition by timeline.path) as topic,
        files.version_label,
        case when files.time_basis like 'header%' then files.noted_until end as stated_at,
        max(stated_at) over (in_order rows between unbounded preceding and 1 preceding) as stated_before,
        timeline.observed_at
    from timeline
    left join {{ ref('stg_files') }} as files on timeline.path = files.path and timeline.digest = files.digest
    where timeline.is_change
    window in_order as (partition by timeline.path order by timeline.observed_at, timeline.position)
),

dated as (
    select
        *,
        case
            when version_number = 1 then coalesce(stated_at, {{ always() }})
            when stated_at > coalesce(stated_before, {{ always() }}) then stated_at
            else observed_at
        end as valid_from
    from versions
)

select
    topic,
    path,
    version_number,
    file_id,
    version_label,
    valid_from,
    coalesce(
        min(valid_from)
            over (partition by path order by version_number rows between 1 following and unbounded following),
        {{ forever() }}
    ) as valid_to
from dated
qualify file_id is not null and valid_from < valid_to
