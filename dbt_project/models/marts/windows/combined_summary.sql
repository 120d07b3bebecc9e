{{ config(materialized='table_function', parameters=['since', 'until', 'arrived_after := null', 'new_items := null']) }}
{% set arguments = 'since, until, arrived_after := arrived_after, new_items := new_items' %}
{% set counts = ['n_net_new', 'n_adjacent', 'n_carried', 'n_anchored'] %}

with counted_once as (
    select
        topic,
        {{ increment_tallies() }}
    from {{ ref('combined_increment') }}({{ arguments }})
    group by topic
)

-- An item is counted in its best topic alone, but it is an edit of the living document of each of its topics.
select
    topic,
    {%- for name in counts %}
        coalesce(counted_once.{{ name }}, 0) as {{ name }},
    {%- endfor %}
    own.* exclude (topic, {{ counts | join(', ') }})
from {{ ref('increment_summary') }}({{ arguments }}) as own
left join counted_once using (topic)
