{{ config(materialized='ephemeral') }}

with points as (
    select
        subjects.item_key,
        subjects.entry_id,
        subjects.voice,
        files.path,
        points.line,
        points.wording as quote,
        coalesce(points.language = 'zh', regexp_matches(points.wording, '\p{Han}')) as is_chinese,
        subjects.noted_at,
        subjects.turn,
        points.ordinal,
        coalesce(counted.not_counted_because, '') in ('copy', 'secondhand') as is_derived
    from {{ ref('int_mentions') }} as subjects
    inner join {{ ref('int_mentions_counted') }} as counted using (entry_id, item_key)
    inner join {{ ref('stg_points') }} as points using (entry_id)
    inner join {{ ref('stg_files') }} as files using (file_id)
    where subjects.is_report
),

-- Each entry's first point comes before any entry's second, so that every voice is heard.
ranked as (
    select
        *,
        row_number() over (partition by item_key order by is_derived, ordinal, turn) as rank,
        -- The first letters of a word stand for all its forms. Chinese goes by pairs of characters, from either start.
        list_distinct(
            regexp_extract_all(lower(quote), '\b([a-z]{4,6})', 1)
            || regexp_extract_all(quote || ' ' || regexp_replace(quote, '\p{Han}(\p{Han}+)', '\1', 'g'), '\p{Han}{2}')
        ) as words
    from points
),

compared as (
    select
        *,
        rank != first_value(rank) over in_language as follows_another,
        entry_id != first_value(entry_id) over same_voice as is_told_again,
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
        is_told_again or len(list_intersect(words, words_before)) >= {{ increment_weight('restated_share') }} * len(words)
    ) as restates
from compared
