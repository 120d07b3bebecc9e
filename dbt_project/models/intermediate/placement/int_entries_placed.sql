{{ config(
    materialized='incremental',
    incremental_strategy='append',
    pre_hook="{{ forget_outdated_rows('int_phrases') }}"
) }}
-- depends_on: {{ source('raw', 'files') }}

with entries as (
    select
        entry_id,
        file_id,
        hash(title, other_title, body) as text_id,
        title,
        other_title,
        body
    from {{ ref('stg_entries') }}
    where shape != 'prose' and {{ is_unprocessed() }}
),

phrases as (
    select * from {{ ref('int_phrases') }}
),

-- A coined name is read in its parts too: SwiftCache speaks of a cache.
texts as (
    select
        text_id,
        {{ spaced_words("concat_ws(' ', title, other_title, name_parts)") }} as title_words,
        title_words || {{ spaced_words(without_denials('body')) }} as all_words
    from (
        select distinct
            text_id,
            title,
            other_title,
            body,
            regexp_replace(
                regexp_extract(title, '^\S*(?:[a-z][A-Z]|[A-Z]{2}[a-z])\S*'),
                '([a-z])([A-Z\d])|([A-Z])([A-Z][a-z]{2})',
                '\1\3 \2\4',
                'g'
            ) as name_parts
        from entries
    )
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
    where strlen(all_words) > length(all_words)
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
),

terms as (
    select distinct
        term_id,
        topic,
        axis,
        in_title,
        in_body,
        without_context,
        is_context,
        axis_weight,
        n_parts
    from phrases
),

found_terms as (
    select
        text_id,
        term_id,
        bool_and(is_in_title) as is_title_term,
        concat_ws(' + ', arg_min(phrase, part), case when count(*) > 1 then arg_max(phrase, part) end) as wording
    from found_parts
    group by text_id, term_id, n_parts
    having count(*) = n_parts
),

weighed as (
    select
        *,
        case when bool_or(is_context) over (partition by text_id, topic) then 1 else without_context end as trust,
        -- Parts that merely share a paragraph say little.
        case when is_title_term then 1 when n_parts > 1 then 0.4 else 1 end as closeness,
        trust * closeness * case when is_title_term then in_title else in_body end as relevance,
        closeness * axis_weight * case when is_title_term then 1 else 0.25 end as axis_score
    from found_terms
    inner join terms using (term_id)
),

by_axis as (
    select
        text_id,
        topic,
        axis,
        sum(relevance) as relevance,
        -- The strongest term decides, and the others add half.
        (max(axis_score) + sum(axis_score)) / 2 as score,
        min_by(wording, (-axis_score, wording), 4) as terms
    from weighed
    group by all
),

by_topic as (
    select
        text_id,
        topic,
        round(sum(relevance), 3) as relevance,
        coalesce(list({ 'axis': axis, 'score': score, 'terms': terms }) filter (axis is not null and score > 0), [])
            as axes
    from by_axis
    group by text_id, topic
    having sum(by_axis.relevance) > 0.1
)

select
    entries.entry_id,
    entries.file_id,
    by_topic.topic,
    by_topic.relevance::double as relevance,
    by_topic.axes,
    {{ digest_of('int_phrases') }} as rules_digest
from entries
inner join by_topic using (text_id)
