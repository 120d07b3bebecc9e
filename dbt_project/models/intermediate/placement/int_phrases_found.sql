{{ config(materialized='ephemeral') }}

with passages as materialized (
    select * from {{ ref('int_passages') }}
),

needles as materialized (
    select distinct
        needle,
        probe[1] as piece,
        probe[2] as next_piece,
        n_pieces
    from {{ ref('int_phrases') }}
),

split as (
    select
        *,
        {{ pieces('words') }} as pieces
    from passages
),

pairs as (
    select
        * exclude (pieces),
        unnest(pieces) as piece,
        unnest(pieces[2:]) as next_piece
    from split
),

single_words as (
    select
        text_id,
        place,
        unnest(string_split(words, ' ')) as piece
    from passages
),

-- Searching every passage for every phrase would take minutes. It is searched only if it holds the phrase's probe.
found as (
    select
        text_id,
        place,
        needle
    from pairs
    inner join needles using (piece, next_piece)
    where if(n_pieces = 2, true, contains(words, needle))
    union all
    select
        text_id,
        place,
        needle
    from single_words
    inner join needles using (piece)
    where n_pieces = 1
    union all
    select
        text_id,
        place,
        needle
    from passages
    inner join needles on contains(words, needle)
    where length(needle) = 1  -- one Chinese character
)

select
    text_id,
    needle,
    min(place) as place
from found
group by text_id, needle
