select
    topic,
    axis,
    position,
    name_en,
    name_zh,
    section,
    is_fallback,
    number,
    section_line
from {{ ref('int_topic_axes') }}
