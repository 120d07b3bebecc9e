with glossary as (
    select * from {{ ref('stg_words') }}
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
    from {{ ref('int_new_titles') }}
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

han_positions as (
    select
        title,
        token,
        unnest(range(1, length(token))) as position
    from tokens
    where regexp_matches(token, '^\p{Han}')
),

-- Chinese has no spaces, so every run of two to five characters may be a word of the glossary.
han_pieces as (
    select
        title,
        substr(token, position, size) as word,
        size
    from han_positions
    cross join unnest([2, 3, 4, 5]) as sizes (size)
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
        list(distinct word) filter (is_name) as names,
        list(distinct word) filter (is_number) as numbers,
        list(distinct word) filter (role = 'event') as events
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
)

select * from worded
full join paired using (title)
