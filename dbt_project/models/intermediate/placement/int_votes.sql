with weights as (
    select * from {{ ref('stg_placement_weights') }}
),

by_terms as (
    select * from {{ ref('int_votes_by_terms') }}
),

filed as (
    select * from {{ ref('int_items_filed') }}
),

term_axes as (
    select
        topic,
        axis,
        unnest(term_axes) as term_axis
    from {{ ref('int_topic_axes') }}
),

term_pulls as (
    select
        item_key,
        topic,
        unnest(axes) as pull
    from by_terms
)

select
    item_key,
    topic,
    'terms' as rule,
    relevance,
    main_term,
    is_opposed
from by_terms

-- Where a document's headings are the axes, a shipped axis may have none. Its terms then pull nowhere.
union all by name
select
    item_key,
    term_pulls.topic,
    'terms' as rule,
    term_axes.axis,
    pull.score,
    pull.terms as words
from term_pulls
inner join term_axes on term_pulls.topic = term_axes.topic and term_pulls.pull.axis = term_axes.term_axis

union all by name
select
    item_key,
    topic,
    filed_by as rule,
    case when filed_by = 'card_category' then weights.filed_relevance end as relevance,
    axis,
    weights.filed_pull as score,
    [replace(filed_by, '_', ' ')] as words
from filed
cross join weights
where topic is not null

union all by name
select distinct
    item_key,
    term_axes.topic,
    'filed_elsewhere' as rule,
    weights.filed_elsewhere_relevance as relevance
from filed
cross join term_axes
cross join weights
where filed.topic is null

union all by name
select
    item_key,
    topic,
    'reviewer' as rule,
    decision = 'drop' as is_dropped,
    set_axis as axis,
    weights.reviewer_pull as score,
    ['reviewer'] as words
from {{ ref('int_items_reviewed') }}
cross join weights
where decision is not null or set_axis is not null
