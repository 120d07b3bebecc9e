with axes as (
    {{ overridden_seed('axes', ['topic', 'axis'], ['topic', 'axis', 'number', 'name_en', 'name_zh']) }}
),

given as (
    select (lower(topic), lower(axis)) as axis_key from {{ source('raw', 'team_axes') }}
)

select
    lower(topic) as topic,
    axis,
    number::double::integer as number,
    coalesce(name_en, name_zh, axis) as name_en,
    coalesce(name_zh, name_en, axis) as name_zh,
    (lower(topic), lower(axis)) not in (select given.axis_key from given) as is_shipped
from axes
