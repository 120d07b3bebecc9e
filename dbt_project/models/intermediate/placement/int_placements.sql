{{ config(materialized='table') }}

with weights as (
    select * from {{ ref('stg_placement_weights') }}
),

ranked as materialized (
    select * from {{ ref('int_axes_ranked') }}
),

choices as materialized (
    select * from {{ ref('int_axis_sections') }}
),

section_weights as (
    select * from {{ ref('int_section_word_weights') }}
),

undecided as (
    select
        item_key,
        topic,
        axis
    from ranked
    semi join choices on ranked.topic = choices.topic and ranked.axis = choices.axis and choices.n_choices > 1
    where rank = 1
),

likenesses as (
    select
        item_key,
        topic,
        line,
        sum(weight) as likeness
    from undecided
    inner join {{ ref('int_title_words') }} as words on undecided.item_key = words.title_key
    inner join section_weights using (topic, word)
    cross join weights
    where not is_generic
    group by item_key, topic, line
    having likeness >= any_value(weights.section_likeness)
),

-- Of the sections that take the item's axis: the one whose entries are most like it, or else the fullest.
chosen as (
    select
        item_key,
        topic,
        rank,
        written as section,
        line as section_line
    from ranked
    inner join choices using (topic, axis)
    left join likenesses using (item_key, topic, line)
    where rank = 1
    qualify row_number() over (partition by item_key, topic order by likeness desc, n_entries desc, line asc) = 1
)

select
    item_key,
    topic,
    axis,
    rank,
    score,
    {{ listed_once('words') }} as reason,
    fit,
    relevance,
    rule,
    axis_rule,
    section,
    section_line
from ranked
left join chosen using (item_key, topic, rank)
