{{ config(materialized='table') }}

with phrases as (
    select
        *,
        {{ spaced_words('phrase') }} as spaced
    from {{ ref('int_spellings') }}
    where trim(spaced) != ''
),

split as (
    select distinct
        spaced,
        {{ pieces('trim(spaced)') }} as pieces
    from phrases
),

pairs as (
    select
        spaced,
        len(pieces) as n_pieces,
        unnest(list_transform(range(1, greatest(n_pieces, 2)), lambda start: pieces[start:start + 1])) as probe
    from split
),

-- A phrase is looked up by its probe: the two pieces in a row that the fewest other phrases share.
probes as (
    select distinct on (spaced) * from pairs
    order by count(*) over (partition by probe), probe
)

select
    term_id,
    topic,
    axis,
    term,
    kind,
    is_shipped,
    kinds.in_title::decimal(9, 3) as in_title,
    kinds.in_description::decimal(9, 3) as in_description,
    kinds.in_body::decimal(9, 3) as in_body,
    kinds.without_context::decimal(9, 3) as without_context,
    coalesce(phrases.axis_weight, kinds.axis_weight)::decimal(9, 3) as axis_weight,
    part,
    n_parts,
    min(phrase) as phrase,
    -- English matches whole words; Chinese has no spaces to match.
    regexp_replace(regexp_replace(spaced, '^ ([^a-z0-9])', '\1'), '([^a-z0-9]) $', '\1') as needle,
    probe,
    n_pieces,
    dense_rank() over (order by length(min(phrase)) desc, min(phrase) asc) as precedence
from phrases
inner join {{ ref('term_kinds') }} as kinds using (kind)
inner join probes using (spaced)
group by all
