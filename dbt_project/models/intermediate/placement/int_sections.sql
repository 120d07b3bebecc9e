{{ config(materialized='table') }}

with recursive headings as (
    select * from {{ ref('int_headings') }}
),

declared as (
    select
        topic,
        axis,
        number,
        is_shipped,
        {{ name_key('unnest([axis, name_en, name_zh])') }} as name
    from {{ ref('stg_axes') }}
),

-- Where headings are the axes, a shipped axis only lends its terms to the heading that names it.
matched as (
    select
        file_id,
        line,
        arg_min(axis, (-length(declared.name), axis)) filter (not (is_shipped and is_axis_itself)) as declared_axis,
        arg_min(axis, (-length(declared.name), axis)) filter (is_shipped and is_axis_itself) as lending_axis
    from headings
    inner join declared on headings.topic = declared.topic
    where
        contains('-' || headings.name || '-', '-' || declared.name || '-')
        or (regexp_matches(declared.name, '\p{Han}') and contains(headings.name, declared.name))
        or (contains(headings.written, '.(' || number || ')') and not (is_shipped and is_axis_itself))
    group by all
),

named as (
    select
        headings.*,
        lending_axis,
        coalesce(declared_axis, case when is_axis_itself then nullif(title, '') end) as own_axis
    from headings
    left join matched using (file_id, line)
),

-- A heading that names no axis is on the axis of the heading above it.
inherited as (
    select
        file_id,
        line,
        own_axis as axis
    from named
    where own_axis is not null
    union all
    select
        named.file_id,
        named.line,
        inherited.axis
    from named
    inner join inherited on named.file_id = inherited.file_id and named.parent_line = inherited.line
    where named.own_axis is null
)

select
    file_id,
    line,
    topic,
    title,
    written,
    is_current,
    n_entries,
    is_subject_matter,
    case when is_subject_matter then inherited.axis end as axis,
    case when is_subject_matter then lending_axis end as lending_axis
from named
left join inherited using (file_id, line)
