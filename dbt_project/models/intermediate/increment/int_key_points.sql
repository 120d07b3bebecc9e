{{ config(materialized='ephemeral') }}

-- An entry's second point was written to add to its first, whereas two entries tend to open with the same thing.
with ranked as (
    select
        *,
        row_number() over (partition by item_key order by is_derived, is_background, turn, ordinal) as rank,
        -- The first letters of a word stand for all its forms. Chinese goes by pairs of characters, from either start.
        list_distinct(
            regexp_extract_all(lower(quote), '\b([a-z]{4,6})', 1)
            || regexp_extract_all(quote || ' ' || regexp_replace(quote, '\p{Han}(\p{Han}+)', '\1', 'g'), '\p{Han}{2}')
        ) as words
    from {{ ref('int_quotes') }}
),

compared as (
    select
        *,
        rank != first_value(rank) over in_language as follows_another,
        entry_id != first_value(entry_id) over same_voice as is_told_again,
        announces and first_value(announces) over in_language as announces_again,
        first_value(words) over in_language || coalesce(lag(words) over same_entry, []) as words_before
    from ranked
    window
        in_language as (partition by item_key, is_chinese order by rank),
        same_voice as (partition by item_key, is_chinese, voice order by rank),
        same_entry as (partition by item_key, is_chinese, entry_id order by rank)
)

select
    item_key,
    rank,
    quote,
    is_chinese,
    path,
    line,
    noted_at,
    follows_another and (
        is_told_again or announces_again
        or len(list_intersect(words, words_before)) >= {{ increment_weight('restated_share') }} * len(words)
    ) as restates
from compared
