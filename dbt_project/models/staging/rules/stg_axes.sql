with axes as (
    {{ overridden_seed('axes', ['topic', 'axis'], ['topic', 'axis', 'number', 'name_en', 'name_zh']) }}
)

select
    lower(topic) as topic,
    axis,
    number::double::integer as number,
    coalesce(name_en, name_zh, axis) as name_en,
    coalesce(name_zh, name_en, axis) as name_zh
from axes
