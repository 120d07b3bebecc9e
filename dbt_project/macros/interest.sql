{# How much a researcher would want to read an item: on topic, well backed, a paper, and with something said of it. #}
{% macro interest() -%}
    round(
        least(relevance, 4) + tier + 0.5 * least(n_sources - 1, 3) + 0.3 * least(n_points, 3)
        + case when kind = 'paper' then 1 when regexp_full_match(item_key, '(?:hf|github):[^/]+/[^/]+') then -1 else 0 end,
        3
    )
{%- endmacro %}
