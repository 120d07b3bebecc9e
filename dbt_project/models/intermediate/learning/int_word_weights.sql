with weights as (
    select * from {{ ref('stg_placement_weights') }}
),

sizes as (
    {{ topic_sizes(ref('int_examples')) }}
),

word_weights as (
    {{ word_weights(ref('int_examples'), 'sizes') }}
)

select * from word_weights
