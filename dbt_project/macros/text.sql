{# Lower case, with English endings off, so that "quantized" and "quantization" are one word. #}
{% macro stemmed(text) -%}
    replace(
        regexp_replace(lower({{ text }}) || ' ', '([a-z]{3})(?:ations?|ions?|ings?|ed|es|e|s)\b', '\1', 'g'), 'ss ', 's '
    )
{%- endmacro %}

{# Stems and runs of Chinese, each between single spaces. A dot stays inside a word, as in llama.cpp. #}
{% macro spaced_words(text) -%}
    {%- set words -%}
        array_to_string(regexp_extract_all(lower({{ text }}), '[a-z0-9]+(?:\.[a-z0-9]+)*|[\pL]+'), ' ')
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

{# About how many words, with two Chinese characters to a word. #}
{% macro word_count(text) -%}
    len(regexp_extract_all({{ text }}, '\p{Han}{2}|[\p{Latin}\pN][\p{Latin}\pN.]*'))
{%- endmacro %}

{# Without the sentences that say what a thing is not about. #}
{% macro without_denials(text) -%}
    {%- set denial = [
        'unrelated|irrelevant|not (?:related|relevant|about)|nothing to do with|(?:outside|out of)[^.]{0,20} scope',
        "no (?:connection|relation|relevance)|(?:does not|doesn't) (?:involve|address|fall)|not an? [^.]{0,40}(?:method|paper)",
        '\\bno [^.]{0,80}contribution|无关|无任何|不涉及|未涉及|不属于|没有任何'
    ] | join('|') | replace("'", "''") -%}
    case
        when regexp_matches({{ text }}, '{{ denial }}')
            then regexp_replace({{ text }}, '[^.。;；]*(?:{{ denial }})[^.。;；]*', '', 'g')
        else {{ text }}
    end
{%- endmacro %}
