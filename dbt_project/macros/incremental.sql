{#
    The per-note models keep their rows until the file goes or the rules change. A changed file comes back under a
    new and higher file_id, so the unprocessed files are those above the highest id kept.
#}

{% macro is_unprocessed() -%}
    {% if is_incremental() -%}
        file_id > (select coalesce(max(kept.file_id), 0) from {{ this }} as kept)
    {%- else -%}
        true
    {%- endif %}
{%- endmacro %}

{% macro digest_of(rules) -%}
    (select coalesce(bit_xor(hash(rule_row)), 0) from {{ ref(rules) }} as rule_row)
{%- endmacro %}

{# A pre-hook: dbt's own strategies never remove the rows of a file that was deleted or shortened. #}
{% macro forget_outdated_rows(rules) -%}
    {% if is_incremental() -%}
        delete from {{ this }}
        where
            rules_digest != {{ digest_of(rules) }}
            or file_id not in (select file_id from {{ source('raw', 'files') }})
    {%- endif %}
{%- endmacro %}
