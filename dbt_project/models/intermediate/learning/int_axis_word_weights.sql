{{ config(materialized='table') }}

with weights as (
    select * from {{ ref('stg_placement_weights') }}
),

examples as not materialized (
    select * from {{ ref('int_examples') }}
    where axis is not null
),

word_weights as (
    {{ class_word_weights('examples', 'axis') }}
)

select * exclude (n_uses) from word_weights
