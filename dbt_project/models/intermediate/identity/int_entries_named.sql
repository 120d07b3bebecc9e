{{ config(
    materialized='incremental',
    incremental_strategy='append',
    pre_hook="{{ forget_outdated_rows('stg_words') }}"
) }}
-- depends_on: {{ source('raw', 'files') }}

with entries as (
    select * from {{ ref('stg_entries') }}
    where shape != 'prose' and {{ is_unprocessed() }}
),

subjects as (
    select
        entry_id,
        arg_min(identifier, {{ strength_of('identifier') }}) as identifier,
        arg_max(identifier, {{ strength_of('identifier') }}) as weakest_identifier,
        arg_min(url, {{ strength_of('identifier') }}) as url
    from {{ ref('stg_links') }}
    where role = 'subject' and {{ is_unprocessed() }}
    group by entry_id
),

glossary as (
    select * from {{ ref('stg_words') }}
),

-- A forum's prefix and a closing "(ICLR 2026)" are no part of a name; "(part 2)" is.
titles as (
    select
        title,
        regexp_replace(
            title, '^(?:Show|Ask|Tell|Launch) HN[:：] ?|(.{20}) ?[(（][^()（）\d]{2,30}(?:20\d\d)?[)）]$', '\1', 'g'
        ) as bare
    from (
        select distinct title from entries
        where title is not null
    )
),

tokens as (
    select
        title,
        unnest(regexp_extract_all(
            regexp_replace(
                regexp_replace(bare, '(\d) ?(?:([bBmMtT])r?illion|(b)n|(m)n)\b', '\1\2\3\4', 'g'),
                '([A-Za-z]{3})(\d)|\b[vV](\d)', '\1 \2\3', 'g'
            ),
            '\d+(?:\.\d+)? ?万?亿|\d{1,3}(?:,\d{3})+|[\p{Latin}\d]+(?:\.\d+[A-Za-z]?)*\+*|\p{Han}+'
        )) as token,
        -- In Title Case a capital says nothing; in a Chinese title, any Latin word is a name.
        regexp_matches(bare, '\p{Han}|\b[a-z]{4,}') as capitals_tell
    from titles
),

latin_words as (
    select
        title,
        regexp_replace(replace(token, ',', ''), '(?:\.0)+$|(\d)(?:[xX]|[GMT]B|th|s)$', '\1') as without_unit,
        case
            when token like '%万亿' then printf('%gt', try_cast(rtrim(token, ' 万亿') as double))
            when token like '%亿' and try_cast(rtrim(token, ' 亿') as double) < 10
                then printf('%gm', try_cast(rtrim(token, ' 亿') as double) * 100)
            when token like '%亿' then printf('%gb', try_cast(rtrim(token, ' 亿') as double) / 10)
            else trim({{ stemmed('without_unit') }})
        end as word,
        regexp_matches(token, '^\d') as is_number,
        regexp_matches(token, '.[A-Z]') or (capitals_tell and regexp_matches(token, '^[A-Z]')) as is_name
    from tokens
    where not regexp_matches(token, '^\p{Han}')
),

han_pieces as (
    select
        title,
        substr(token, position, size) as word,
        size
    from (
        select
            *,
            unnest(range(1, length(token))) as position
        from tokens
        where regexp_matches(token, '^\p{Han}')
    )
    cross join (select unnest([2, 3, 4, 5]) as size)
    where position + size - 1 <= length(token)
),

words as (
    select
        title,
        coalesce(means, word) as word,
        role,
        is_number,
        is_name and role is null and not is_number as is_name
    from latin_words
    left join glossary using (word)
    where role is distinct from 'common'
    union all
    select
        title,
        means,
        role,
        false,
        false
    from han_pieces
    inner join glossary using (word)
),

worded as (
    select
        title,
        list_sort(list(distinct word)) as words,
        coalesce(list(distinct word) filter (is_name), []) as names,
        coalesce(list(distinct word) filter (is_number), []) as numbers,
        coalesce(list(distinct word) filter (role = 'event'), []) as events
    from words
    group by title
),

paired as (
    select
        title,
        list_sort(list(distinct word)) as han_pairs
    from han_pieces
    where size = 2
    group by title
),

named as (
    select
        title,
        bare,
        {{ name_key('bare') }} as name,
        {{ word_count('bare') }} as n_words,
        trim(regexp_extract(bare, '^(.+?)(?::|：| [–—-] | ?[(（]|$)', 1)) as head,
        {{ name_key('head') }} as short_name,
        {{ word_count('head') }} as n_short_words,
        regexp_matches(head, '[a-z][A-Z]|[A-Z]{3}|[A-Z]{2}[a-z]|[A-Za-z]-?\d') as is_coined,
        regexp_matches(bare, '\p{Han}') as is_chinese,
        regexp_matches(bare, '[?？]\W*$') as is_question
    from titles
)

select
    entries.entry_id,
    entries.file_id,
    entries.line,
    entries.shape,
    entries.title,
    entries.title_is_marked,
    lower(left(entries.body, 400)) as lead,
    subjects.identifier,
    nullif(subjects.weakest_identifier, subjects.identifier) as second_identifier,
    subjects.url,
    named.name,
    hash(subjects.identifier, named.name) as naming_id,
    hash(entries.title, lead) >> (case when lead = '' then 0 else 24 end) as sample_order,
    named.n_words,
    named.is_chinese,
    named.is_question,
    named.short_name,
    named.n_short_words,
    named.is_coined,
    coalesce(worded.words, []) as words,
    coalesce(worded.names, []) as names,
    coalesce(worded.numbers, []) as numbers,
    coalesce(worded.events, []) as events,
    coalesce(paired.han_pairs, []) as han_pairs,
    case
        when
            regexp_matches(subjects.identifier, '^(?:github|hf):')
            then {{ name_key("split_part(subjects.identifier, ':', 2)") }}
    end as slug,
    -- What happened to a project, if the entry links only to its home page: a version, or a change.
    case
        when regexp_full_match(subjects.identifier, 'github:[^/]+/[^/]+|url:[^/?]+') and len(worded.events) > 0 then
            nullif(array_to_string(list_sort(
                list_filter(worded.numbers, lambda number: regexp_full_match(number, '\d+(\.\d+)+'))
                || case
                    when named.head = named.bare then list_filter(worded.events, lambda event: event != 'releas') else
                        []
                end
            ), ' '), '')
    end as project_news,
    {{ digest_of('stg_words') }} as rules_digest
from entries
left join subjects using (entry_id)
left join named using (title)
left join worded using (title)
left join paired using (title)
where subjects.identifier is not null or named.name is not null
