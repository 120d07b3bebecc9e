{{ config(materialized='table') }}

with turned_on as (
    select topic from {{ ref('int_topics') }}
    where uses_shipped_rules
),

written as (
    select * from {{ ref('stg_terms') }}
    where not is_shipped or topic in (select turned_on.topic from turned_on)
),

switched_off as (
    select (topic, lower(term)) as spelling from written
    where kind = 'off'
),

declared as (
    select * from {{ ref('stg_axes') }}
    where not is_shipped
),

terms as (
    select
        topic,
        axis,
        term,
        kind,
        is_shipped,
        axis_weight
    from written
    where kind != 'off'
    union all
    -- An axis that a team declares with no terms is found by its names.
    select
        topic,
        axis,
        concat_ws('|', axis, name_en, name_zh),
        'specific',
        false,
        null
    from declared
    anti join written using (topic, axis)
),

-- In `a|b + c`, either of a and b must occur, and c too.
parts as (
    select
        *,
        hash(topic, axis, term) as term_id,
        string_split(term, ' + ') as all_parts,
        unnest(range(1, len(all_parts) + 1)) as part
    from terms
),

spellings as (
    select
        *,
        trim(unnest(string_split(all_parts[part], '|'))) as phrase
    from parts
),

phrases as (
    select
        *,
        {{ spaced_words('phrase') }} as spaced
    from spellings
    where (topic, lower(phrase)) not in (select switched_off.spelling from switched_off) and trim(spaced) != ''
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
    len(all_parts) as n_parts,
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
