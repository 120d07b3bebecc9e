{{ config(materialized='ephemeral') }}

with weights as (
    select * from {{ ref('stg_placement_weights') }}
),

examples as (
    select * from {{ ref('int_examples') }}
    where axis is not null
),

unsure as (
    select
        topic,
        item_key as title_key
    from {{ ref('int_items_placed') }}
    cross join weights
    where fit is not null and coalesce(list_max(list_transform(pulls, lambda pull: pull.score)), 0) < weights.sure_pull
),

by_words as (
    select
        topic,
        title_key,
        axis,
        sum(weight) as summed,
        {{ heaviest_words() }} as words
    from unsure
    inner join {{ ref('int_title_words') }} using (title_key)
    inner join {{ ref('int_axis_word_weights') }} using (topic, word)
    group by all
),

directions as (
    {{ directions('examples', 'topic, axis', within='topic') }}
),

by_vector as (
    select
        topic,
        title_key,
        axis,
        (list_dot_product(vector::double[], direction) - at_middle)
        / sqrt(squared_length * list_dot_product(vector::double[], vector::double[])) as lean
    from unsure
    inner join {{ ref('int_title_vectors') }} using (title_key)
    inner join directions using (topic)
),

scored as (
    select
        topic,
        title_key,
        axis,
        coalesce(summed, 0) + weights.encoder_axis_weight * coalesce(lean, 0) as evidence,
        round(weights.learned_pull * tanh(evidence), 3) as score,
        coalesce(words, ['similar in meaning']) as words
    from by_words
    full join by_vector using (topic, title_key, axis)
    cross join weights
)

select
    title_key as item_key,
    topic,
    axis,
    score,
    words
from scored
where score > 0
qualify row_number() over (partition by topic, title_key order by evidence desc, axis asc) = 1
