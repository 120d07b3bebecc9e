{# The parts of the coined name that opens a title: SwiftCache speaks of a cache. #}
{% macro name_parts(title) -%}
    regexp_replace(
        regexp_extract({{ title }}, '^\S*(?:[a-z][A-Z]|[A-Z]{2}[a-z])\S*'),
        '([a-z])([A-Z\d])|([A-Z])([A-Z][a-z]{2})',
        '\1\3 \2\4',
        'g'
    )
{%- endmacro %}

{# A list of words as a reason: in order, and each once. #}
{% macro listed_once(words) -%}
    array_to_string(list_select(
        {{ words }}, list_sort(list_distinct(list_transform({{ words }}, lambda word: list_position({{ words }}, word))))
    ), ', ')
{%- endmacro %}
