{{ config(materialized='ephemeral') }}

with limits as (
    select
        {{ increment_weight('quote_letters') }} as quote_letters,
        list(marker) as proposals
    from {{ ref('stg_markers') }}
    where meaning = 'proposal'
),

points as (
    select
        subjects.item_key,
        subjects.entry_id,
        subjects.voice,
        files.path,
        points.line,
        points.wording,
        {{ sentences_of('points.wording') }} as sentences,
        coalesce(points.language = 'zh', false) or {{ is_chinese_shorthand('points.wording') }} as is_chinese,
        {{ title_head('entries.title') }} as short_name,
        subjects.noted_at,
        subjects.turn,
        points.ordinal,
        coalesce(counted.not_counted_because, '') in ('copy', 'secondhand') as is_derived
    from {{ ref('int_mentions') }} as subjects
    inner join {{ ref('int_mentions_counted') }} as counted using (entry_id, item_key)
    inner join {{ ref('stg_entries') }} as entries using (entry_id, file_id)
    inner join {{ ref('stg_points') }} as points using (entry_id)
    inner join {{ ref('stg_files') }} as files using (file_id)
    where subjects.is_report
),

-- A long passage often opens with background. Its quote starts where it names the item or says what is proposed.
started as (
    select
        points.*,
        quote_letters,
        proposals,
        list_append(proposals, lower(short_name)) as cues,
        case
            when {{ width_of('wording') }} > quote_letters then {{ first_with_any('sentences', 'cues') }}
        end as proposal
    from points
    cross join limits
),

shortened as (
    select
        *,
        {{ leading_sentences('sentences[coalesce(proposal, 1):]', 'quote_letters') }} as gist
    from started
),

trimmed as (
    select
        *,
        {{ without_lead_in('gist') }} as rest
    from shortened
),

quoted as (
    select
        *,
        case when rest = gist then gist else upper(left(rest, 1)) || rest[2:] end as quote
    from trimmed
),

signed as (
    select
        *,
        {{ signs_in_wording('quote', only=['background', 'says_what_it_does']) }} as signs,
        {{ first_with_any('[quote]', 'proposals') }} is not null as announces
    from quoted
),

-- An entry's second point was written to add to its first, whereas two entries tend to open with the same thing.
ranked as (
    select
        *,
        list_contains(signs, 'background') and not list_contains(signs, 'says_what_it_does') as is_background,
        row_number() over (partition by item_key order by is_derived, is_background, turn, ordinal) as rank,
        -- The first letters of a word stand for all its forms. Chinese goes by pairs of characters, from either start.
        list_distinct(
            regexp_extract_all(lower(quote), '\b([a-z]{4,6})', 1)
            || regexp_extract_all(quote || ' ' || regexp_replace(quote, '\p{Han}(\p{Han}+)', '\1', 'g'), '\p{Han}{2}')
        ) as words
    from signed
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
