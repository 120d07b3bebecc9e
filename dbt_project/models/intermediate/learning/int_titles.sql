with items as (
    select * from {{ ref('int_item_titles') }}
    where title != item_key
),

sections as (
    select * from {{ ref('int_sections') }}
    where is_current and is_subject_matter
),

topics as (
    select * from {{ ref('int_topics') }}
    -- Shipped terms say what a name such as "risk" means better than the word does.
    where has_document and not uses_shipped_rules
)

select
    item_key as title_key,
    title,
    null::text as topic,
    null::integer as line
from items
union all
select
    concat_ws(':', 'heading', topic, line),
    title,
    topic,
    line
from sections
union all
select
    'topic:' || topic,
    topic as title,
    topic,
    null
from topics
