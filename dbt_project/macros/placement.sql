{# The parts of the coined name that opens a title: SwiftCache speaks of a cache. #}
{% macro name_parts(title) -%}
    regexp_replace(
        regexp_extract({{ title }}, '^\S*(?:[a-z][A-Z]|[A-Z]{2}[a-z])\S*'),
        '([a-z])([A-Z\d])|([A-Z])([A-Z][a-z]{2})',
        '\1\3 \2\4',
        'g'
    )
{%- endmacro %}

{#
    One row per text of `texts (text_id, title_words, all_words)` and term of `phrases` that it holds.
    It is a macro because a model of its own could not see which files the incremental model has yet to read.
#}
{% macro terms_found(texts, phrases) -%}
    with tokens as (
        select text_id, unnest(string_split(all_words, ' ')) as probe
        from {{ texts }}
        union all
        select text_id, unnest(string_split(all_words, ''))
        from {{ texts }}
        where strlen(all_words) > length(all_words)  -- it has more than ASCII
    ),

    probes as (
        select distinct text_id, probe
        from tokens
        semi join {{ phrases }} using (probe)
    ),

    found_parts as (
        select
            text_id,
            term_id,
            part,
            n_parts,
            bool_or(contains(title_words, needle)) as is_in_title,
            arg_min(phrase, (not contains(title_words, needle), -length(phrase), phrase)) as phrase
        from probes
        inner join {{ phrases }} using (probe)
        inner join {{ texts }} using (text_id)
        where contains(all_words, needle)
        group by all
    )

    select
        text_id,
        term_id,
        bool_and(is_in_title) as is_title_term,
        concat_ws(' + ', arg_min(phrase, part), case when count(*) > 1 then arg_max(phrase, part) end) as wording
    from found_parts
    group by text_id, term_id, n_parts
    having count(*) = n_parts
{%- endmacro %}
