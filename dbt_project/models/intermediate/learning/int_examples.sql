{{ config(materialized='table') }}

select
    *,
    1.0 as certainty
from {{ ref('int_examples_given') }}
union all by name
select * from {{ ref('int_examples_guessed') }}
