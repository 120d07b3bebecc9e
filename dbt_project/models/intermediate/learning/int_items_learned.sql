with weights as (
    select * from {{ ref('stg_placement_weights') }}
),

word_weights as materialized (
    select * from {{ ref('int_word_weights') }}
),

sizes as (
    {{ topic_sizes(ref('int_examples')) }}
),

scores as (
    {{ title_scores(ref('int_examples'), 'sizes', 'word_weights', ref('int_titles_claimed')) }}
),

topics as (
    select * from {{ ref('int_topics') }}
),

voted as (
    select
        topic,
        item_key as title_key,
        relevance,
        is_opposed
    from {{ ref('int_items_voted') }}
),

-- Terms that fall short of placing an item still speak for it, and an `against` term in its title rules it out.
relevant as materialized (
    select
        topic,
        title_key,
        score * if(uses_shipped_rules, learned_share_beside_terms, 1)
        + terms_share_in_score * coalesce(voted.relevance, 0) as joint_score,
        least(round(core_relevance + relevance_per_score * (joint_score - 1), 3), most_learned_relevance)::double
            as learned_relevance
    from scores
    inner join topics using (topic)
    left join voted using (topic, title_key)
    cross join weights
    where
        learned_relevance >= near_miss_relevance
        and coalesce(voted.relevance, 0) < core_relevance and voted.is_opposed is not true
),

deciding as (
    select
        topic,
        title_key,
        {{ heaviest_words() }} as words
    from relevant
    inner join {{ ref('int_title_words') }} using (title_key)
    inner join word_weights using (topic, word)
    where weight > 0
    group by topic, title_key
)

select
    title_key as item_key,
    topic,
    learned_relevance as relevance,
    coalesce(words, ['similar in meaning']) as words
from relevant
semi join {{ ref('int_item_titles') }} as items on relevant.title_key = items.item_key
left join deciding using (topic, title_key)
