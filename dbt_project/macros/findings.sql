{% macro finding_threshold(name) -%}
    (select limits.value from {{ ref('finding_thresholds') }} as limits where limits.name = '{{ name }}')
{%- endmacro %}
