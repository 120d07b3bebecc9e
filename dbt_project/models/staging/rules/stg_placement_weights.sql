{{ config(materialized='ephemeral') }}

{% set names = [
    'core_relevance', 'adjacent_relevance', 'trace_relevance', 'scattered_parts_share', 'body_pull_share',
    'filed_relevance', 'filed_pull', 'filed_elsewhere_relevance', 'reviewer_pull', 'further_axis_pull', 'most_axes',
    'days_on_one_entry', 'days_per_further_entry'
] %}

select
    {%- for name in names %}
        min(value) filter (name = '{{ name }}') as {{ name }}{{ ',' if not loop.last }}
    {%- endfor %}
from {{ ref('placement_weights') }}
