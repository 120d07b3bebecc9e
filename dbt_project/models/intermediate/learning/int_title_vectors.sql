{{ config(materialized='table') }}

select
    title_key,
    vector
from {{ ref('int_titles') }}
inner join {{ ref('stg_title_vectors') }} using (title)
