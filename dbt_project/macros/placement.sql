{# The parts of the coined name that opens a title: SwiftCache speaks of a cache. #}
{% macro name_parts(title) -%}
    regexp_replace(
        regexp_extract({{ title }}, '^\S*(?:[a-z][A-Z]|[A-Z]{2}[a-z])\S*'),
        '([a-z])([A-Z\d])|([A-Z])([A-Z][a-z]{2})',
        '\1\3 \2\4',
        'g'
    )
{%- endmacro %}

{# The list of the words of a text that is spaced already, with each Chinese character as one. #}
{% macro pieces(spaced) -%}
    flatten(list_transform(string_split({{ spaced }}, ' '), lambda run: if(ascii(run) > 127, string_split(run, ''), [run])))
{%- endmacro %}

{# A list of words as a reason: in order, and each once. #}
{% macro listed_once(words) -%}
    array_to_string(list_select(
        {{ words }}, list_sort(list_distinct(list_transform({{ words }}, lambda word: list_position({{ words }}, word))))
    ), ', ')
{%- endmacro %}
