{# The room that a text takes, in letters. A Chinese character, which has three bytes, takes that of two. #}
{% macro width_of(text) -%}
    (length({{ text }}) + strlen({{ text }})) // 2
{%- endmacro %}

{# The first of these sentences, and as many of the next as fit into `room`. Chinese has no space between two. #}
{% macro leading_sentences(sentences, room) -%}
    {%- set so_far = "array_to_string(" ~ sentences ~ "[:n], ' ')" -%}
    {%- set fitting -%}
        list_filter(generate_series(2, len({{ sentences }})), lambda n: {{ width_of(so_far) }} <= {{ room }})
    {%- endset -%}
    regexp_replace(array_to_string({{ sentences }}[:1 + len({{ fitting }})], ' '), '([。！？]) ', '\1', 'g')
{%- endmacro %}

{# The position of the first of these sentences that holds one of the phrases. #}
{% macro first_with_any(sentences, phrases) -%}
    list_position(
        list_transform(
            {{ sentences }},
            lambda sentence: list_bool_or(list_transform({{ phrases }}, lambda phrase: contains(lower(sentence), phrase)))
        ),
        true
    )
{%- endmacro %}

{# Mostly English terms and figures, but what joins them is Chinese. #}
{% macro is_chinese_shorthand(text) -%}
    (regexp_matches({{ text }}, '\p{Han}') and not regexp_matches({{ text }}, '\b(?:the|an?|of|and|to|in|is|for|with) '))
{%- endmacro %}
