{# A table function's parameters, as macros, so that a unit test can give them values. #}
{% macro window_rows(function) -%}
    {{ function }}(since, until, arrived_after := arrived_after, new_items := new_items)
{%- endmacro %}

{% macro window_end() -%}
    until::timestamptz
{%- endmacro %}

{% macro list_parameter(name) -%}
    {{ name }}::text []
{%- endmacro %}
