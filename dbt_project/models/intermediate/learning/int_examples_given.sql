with weights as (
    select * from {{ ref('stg_placement_weights') }}
),

voted as (
    select * from {{ ref('int_items_voted') }}
    where not is_dropped
),

headings as (
    select * from {{ ref('int_titles') }}
    where topic is not null
),

sections as (
    select * from {{ ref('int_sections') }}
    where is_current
)

select
    topic,
    item_key as title_key,
    case when best_pull >= weights.sure_pull then best_axis end as axis,
    rule,
    if(rule = 'reviewer', weights.reviewer_weight, 1) as weight
from voted
cross join weights
where rule != 'terms' or relevance >= weights.sure_relevance
union all
select
    topic,
    title_key,
    sections.axis,
    'heading',
    weights.heading_weight
from headings
left join sections using (topic, line)
cross join weights
where line is null or sections.axis is not null
