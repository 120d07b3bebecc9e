with phrases as (
    select * from {{ ref('int_phrases') }}
),

-- Of a part's spellings, the one in the best place is named, and then the longest.
found as (
    select
        text_id,
        term_id,
        part,
        n_parts,
        place,
        phrase,
        place::bigint << 32 | precedence as preference
    from {{ ref('int_phrases_found') }}
    inner join phrases using (needle)
),

found_parts as (
    select
        text_id,
        term_id,
        part,
        n_parts,
        min(place) as best_place,
        arg_min(phrase, preference) as phrase
    from found
    group by all
),

found_terms as (
    select
        text_id,
        term_id,
        best_place,
        phrase as wording
    from found_parts
    where n_parts = 1
    union all
    select
        text_id,
        term_id,
        max(best_place),
        arg_min(phrase, part) || ' + ' || arg_max(phrase, part)
    from found_parts
    where n_parts > 1
    group by text_id, term_id, n_parts
    having count(*) = n_parts
)

select
    text_id,
    term_id,
    ['title', 'description', 'body'][best_place] as place,
    wording
from found_terms
