{{ config(materialized='table') }}

with subjects as not materialized (
    select * from {{ ref('int_mentions') }}
    where is_current
),

files as (
    select * from {{ ref('stg_files') }}
),

named_sources as (
    select
        *,
        regexp_replace(lower(source_name), '^.*/|\.(md|markdown|json)$', '', 'g') as stem
    from {{ ref('stg_named_sources') }}
),

secondhand as (
    select
        entry_id,
        min(source_name) as source_name
    from (
        select
            entry_id,
            source_name
        from named_sources
        inner join files using (stem)
        where is_file and files.file_id != named_sources.file_id
        union all
        -- `来源：ann` or `via @ann's notes` names a colleague.
        select
            entry_id,
            source_name
        from named_sources
        inner join subjects using (entry_id)
        inner join
            (select distinct lower(author) as colleague from files)
            on colleague = regexp_extract(stem, '^@?([\w-]+)(?:$|[''’]s |\s?的)', 1)
        where not is_file and colleague != subjects.voice
    )
    group by entry_id
),

shared_items as (
    select item_key from subjects
    where kind != 'living_doc'
    group by item_key
    having min(coalesce(voice, '')) != max(coalesce(voice, ''))
),

-- A voice counts once, so its first few different texts on an item are enough to judge.
texts as (
    select
        item_key,
        voice,
        hash(shingles) as text_id,
        min(turn) as turn,
        arg_min(entry_id, turn) as entry_id
    from subjects
    semi join shared_items using (item_key)
    inner join {{ ref('int_entries_sourced') }} using (entry_id)
    where kind != 'living_doc' and shingles is not null
    group by all
),

compared as (
    select * from texts
    qualify row_number() over (partition by item_key, voice order by turn) <= 6
),

shingles as (
    select
        entry_id,
        hash(item_key) as item_id,
        hash(voice) as voice_id,
        turn,
        unnest(shingles) as shingle
    from compared
    inner join {{ ref('int_entries_sourced') }} using (entry_id)
),

first_uses as (
    select
        item_id,
        shingle,
        arg_min(voice_id, turn) as first_voice_id,
        min(turn) as first_turn
    from shingles
    group by item_id, shingle
),

copies as (
    select
        entry_id,
        min(first_turn) filter (first_voice_id != voice_id) as original_turn
    from shingles
    inner join first_uses using (item_id, shingle)
    group by entry_id
    having count(*) filter (first_voice_id != voice_id) >= {{ var('copied_share') }} * count(*)
),

copied as (
    select
        repeats.entry_id,
        files.path || ':' || originals.line as place
    from copies
    inner join compared using (entry_id)
    inner join subjects as repeats on compared.item_key = repeats.item_key and compared.voice = repeats.voice
    inner join
        {{ ref('int_entries_sourced') }} as sourced
        on repeats.entry_id = sourced.entry_id and hash(sourced.shingles) = compared.text_id
    inner join subjects as originals on copies.original_turn = originals.turn
    inner join files on originals.file_id = files.file_id
),

judged as (
    select
        entry_id,
        item_key,
        voice,
        turn,
        noted_at,
        case
            when verdict = 'discarded' then 'discarded'
            when kind not in ('note', 'candidates') then kind
            when secondhand.source_name is not null then 'secondhand'
            when copied.place is not null then 'copy'
        end as objection,
        case objection when 'secondhand' then secondhand.source_name when 'copy' then copied.place end as derived_from
    from subjects
    left join secondhand using (entry_id)
    left join copied using (entry_id)
),

first_words as (
    select
        item_key,
        voice,
        min(turn) as first_turn,
        count(*) as n_entries
    from judged
    where objection is null
    group by item_key, voice
)

select
    entry_id,
    item_key,
    noted_at,
    coalesce(turn = first_turn, false) as counts_as_source,
    coalesce(objection, case when turn != first_turn then 'same_voice' end) as not_counted_because,
    derived_from
from judged
left join first_words using (item_key, voice)
