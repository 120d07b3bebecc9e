{{ config(materialized='table') }}

with written as (
    select * from {{ ref('stg_terms') }}
),

terms as (
    select
        topic,
        axis,
        term,
        in_title,
        in_body,
        without_context,
        kind = 'context' as is_context,
        axis_weight,
        false as is_learned
    from written
    where kind != 'off'
    union all
    -- An axis that a team declares with no terms is found by its names.
    select
        topic,
        axis,
        concat_ws('|', axis, name_en, name_zh),
        1.5,
        0.4,
        1,
        false,
        3,
        false
    from {{ ref('stg_axes') }}
    anti join written using (topic, axis)
    union all
    select
        topic,
        axis,
        term,
        in_title,
        in_body,
        0,
        is_context,
        axis_weight,
        true
    from {{ ref('int_terms_learned') }}
),

-- In `a|b + c`, either of a and b must occur, and c too.
parts as (
    select
        *,
        hash(topic, axis, term, is_learned) as term_id,
        string_split(term, ' + ') as all_parts,
        unnest(range(1, len(all_parts) + 1)) as part
    from terms
),

spellings as (
    select
        *,
        trim(unnest(string_split(all_parts[part], '|'))) as phrase
    from parts
),

phrases as (
    select
        *,
        {{ spaced_words('phrase') }} as spaced
    from spellings
)

select
    term_id,
    topic,
    axis,
    round(in_title, 3)::decimal(9, 3) as in_title,
    round(in_body, 3)::decimal(9, 3) as in_body,
    without_context::decimal(9, 3) as without_context,
    is_context,
    round(axis_weight, 3)::decimal(9, 3) as axis_weight,
    part,
    len(all_parts) as n_parts,
    min(phrase) as phrase,
    -- English matches whole words; Chinese has no spaces to match.
    regexp_replace(regexp_replace(spaced, '^ ([^a-z0-9])', '\1'), '([^a-z0-9]) $', '\1') as needle,
    -- What an entry must hold before it is worth searching: the longest word, or the last character.
    coalesce(
        list_sort(
            list_transform(
                regexp_extract_all(spaced, '[a-z0-9.]+'), lambda word: { 'size': -length(word), 'word': word }
            )
        )[1].word,
        right(rtrim(spaced), 1)
    ) as probe
from phrases
where
    trim(spaced) != '' and (topic, lower(phrase)) not in (
        select
            topic,
            lower(term)
        from written
        where kind = 'off'
    )
group by all
