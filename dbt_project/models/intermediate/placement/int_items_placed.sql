{{ config(materialized='table') }}

with weights as (
    select * from {{ ref('stg_placement_weights') }}
),

voted as (
    select * from {{ ref('int_items_voted') }}
),

learned as (
    select * from {{ ref('int_items_learned') }}
),

like_corrected as (
    select * from {{ ref('int_items_like_corrected') }}
),

-- What people filed or decided stands. Only what terms or learned words placed can follow a correction.
judged as (
    select
        item_key,
        topic,
        -- The document makes an item core but adds nothing, so that tonight's edit does not reorder today's brief.
        case when voted.rule = 'living_document' then weights.core_relevance end as least_relevance,
        greatest(voted.relevance, learned.relevance, least_relevance) as relevance,
        coalesce(voted.rule, 'terms') != 'terms' as is_settled,
        case
            when is_settled then voted.rule
            when like_corrected.item_key is not null and like_corrected.axis is null then 'like_dropped'
            when learned.relevance > coalesce(voted.relevance, 0) then 'learned'
            else 'terms'
        end as deciding_rule,
        case deciding_rule
            when 'like_dropped' then like_corrected.words
            when 'learned' then learned.words
            when 'terms' then [voted.main_term]
        end as words,
        list_concat(voted.pulls, case
            when like_corrected.axis is not null and not is_settled
                then [{
                    'axis': like_corrected.axis,
                    'score': weights.like_moved_pull,
                    'rule': 'like_moved',
                    'words': like_corrected.words
                }]
        end) as pulls
    from voted
    full join learned using (item_key, topic)
    left join like_corrected using (item_key, topic)
    cross join weights
    where voted.is_dropped is not true
)

select
    item_key,
    topic,
    relevance,
    case
        when deciding_rule = 'like_dropped' then null
        when deciding_rule = 'reviewer' or relevance >= weights.core_relevance then 'core'
        when relevance >= weights.adjacent_relevance then 'adjacent'
    end as fit,
    deciding_rule as rule,
    words,
    pulls
from judged
cross join weights
where deciding_rule = 'reviewer' or relevance >= weights.near_miss_relevance
