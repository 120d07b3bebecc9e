{{ config(materialized='table') }}

with weights as (
    select * from {{ ref('stg_placement_weights') }}
),

examples as materialized (
    select distinct
        topic,
        line,
        item_key as title_key,
        1 as weight
    from {{ ref('int_section_entries') }}
    union all
    select
        topic,
        line,
        title_key,
        weights.heading_weight
    from {{ ref('int_titles') }}
    cross join weights
    where line is not null
),

word_weights as (
    {{ class_word_weights('examples', 'line') }}
)

-- A word of one entry's title says little about its section.
select * exclude (n_uses) from word_weights
where n_uses > 1
