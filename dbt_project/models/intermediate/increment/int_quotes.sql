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
        case when rest = gist then gist else upper(left(rest, 1)) || rest[2:] end as quote,
        {{ signs_in_wording('quote', only=['background', 'says_what_it_does']) }} as signs
    from trimmed
)

select
    item_key,
    entry_id,
    voice,
    turn,
    ordinal,
    is_derived,
    quote,
    is_chinese,
    path,
    line,
    noted_at,
    list_contains(signs, 'background') and not list_contains(signs, 'says_what_it_does') as is_background,
    {{ first_with_any('[quote]', 'proposals') }} is not null as announces
from quoted
