{{ config(materialized='ephemeral') }}

with entries as (
    select distinct
        title,
        other_title,
        body
    from {{ ref('stg_entries') }}
    where shape != 'prose' and {{ is_unprocessed() }}
),

phrases as (
    select * from {{ ref('int_phrases') }}
),

texts as materialized (
    select
        hash(title, other_title, body) as text_id,
        {{ spaced_words("concat_ws(' ', title, other_title, " ~ name_parts('title') ~ ")") }} as title_words,
        title_words || {{ spaced_words(without_denials('body')) }} as all_words  -- noqa: PRS
    from entries
),

tokens as (
    select
        text_id,
        unnest(string_split(all_words, ' ')) as probe
    from texts
    union all
    select
        text_id,
        unnest(string_split(all_words, ''))
    from texts
    where strlen(all_words) > length(all_words)  -- it has more than ASCII
),

probes as (
    select distinct
        text_id,
        probe
    from tokens
    semi join phrases using (probe)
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
    inner join phrases using (probe)
    inner join texts using (text_id)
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
