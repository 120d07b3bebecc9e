{# Lower case, with English endings off, so that "quantized" and "quantization" are one word. #}
{% macro stemmed(text) -%}
    replace(
        regexp_replace(lower({{ text }}) || ' ', '([a-z]{3})(?:ations?|ions?|ings?|ed|es|e|s)\b', '\1', 'g'), 'ss ', 's '
    )
{%- endmacro %}

{# Stems and runs of Chinese, each between single spaces. A dot stays inside a word, as in llama.cpp. #}
{% macro spaced_words(text) -%}
    {%- set words -%}
        array_to_string(regexp_extract_all(lower({{ text }}), '[a-z0-9]+(?:[. ][a-z0-9]+)*|[\pL]+'), ' ')
    {%- endset -%}
    (' ' || {{ stemmed(words | replace('[\\pL]+', '[^\\PL\\p{Latin}]+')) }})
{%- endmacro %}

{# A title as the `name:` identifier spells it: no case, accents or punctuation. #}
{% macro name_key(title) -%}
    nullif(
        trim(
            regexp_replace(
                regexp_replace(strip_accents(lower({{ title }})), '(?:[^\pL\pN.+]|\.+(?:\s|$))+', '-', 'g'),
                '-?(\p{Han}+)-?', '\1', 'g'
            ),
            '-'
        ),
        ''
    )
{%- endmacro %}

{# A forum's prefix and a closing "(ICLR 2026)" are no part of a name; "(part 2)" is. #}
{% macro bare_title(title) -%}
    regexp_replace(
        {{ title }}, '^(?:Show|Ask|Tell|Launch) HN[:：] ?|(.{20}) ?[(（][^()（）\d]{2,30}(?:20\d\d)?[)）]$', '\1', 'g'
    )
{%- endmacro %}

{# What stands before a title's subtitle: its short name. #}
{% macro title_head(title) -%}
    trim(regexp_extract({{ title }}, '^(.+?)(?::|：| [–—-] | ?[(（]|$)', 1))
{%- endmacro %}

{# Made up to be a name, as TideKV, QUIC and Ferry-2 are. #}
{% macro is_coined(name) -%}
    regexp_matches({{ name }}, '[a-z][A-Z]|[A-Z]{3}|[A-Z]{2}[a-z]|[A-Za-z]-?\d')
{%- endmacro %}

{# About how many words, with two Chinese characters to a word. #}
{% macro word_count(text) -%}
    len(regexp_extract_all({{ text }}, '\p{Han}{2}|[\p{Latin}\pN][\p{Latin}\pN.]*'))
{%- endmacro %}

{#
    Without the sentences that say what a thing is not about. A pattern that is not a constant is compiled for each
    row, so only those whose phrase the text holds are tried.
#}
{% macro without_denials(text) -%}
    list_reduce(
        list_filter(
            (select list(denials order by denials.phrase) from {{ ref('denials') }} as denials),
            lambda denial: contains({{ text }}, denial.phrase)
        ),
        lambda kept, denial: regexp_replace(
            kept, '[^.。;；]*' || coalesce(denial.pattern, regexp_escape(denial.phrase)) || '[^.。;；]*', '', 'g'
        ),
        {{ text }}
    )
{%- endmacro %}
