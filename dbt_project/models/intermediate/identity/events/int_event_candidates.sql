{{ config(materialized='ephemeral') }}

with pairs as not materialized (
    select * from {{ ref('int_title_similarities') }}
),

entries as not materialized (
    select * from {{ ref('int_entries_named') }}
),

weights as (
    select distinct
        term_id,
        weight
    from {{ ref('int_title_terms') }}
),

sides as (
    select
        one_id,
        other_id,
        unnest([one_id, other_id]) as own_id,
        unnest([other_id, one_id]) as opposite_id
    from pairs
),

own_terms as (
    select
        one_id,
        other_id,
        unnest(list_concat(own.words, own.han_pairs)) as term,
        opposite.words || opposite.han_pairs as opposite_terms,
        opposite_texts.lead as opposite_lead
    from sides
    inner join entries as own on sides.own_id = own.entry_id
    inner join entries as opposite on sides.opposite_id = opposite.entry_id
    inner join {{ ref('stg_entries') }} as opposite_texts on sides.opposite_id = opposite_texts.entry_id
),

-- Where one title leaves a word out, its entry's first lines often have it. Two letters would be found anywhere.
echoes as (
    select
        one_id,
        other_id,
        sum(weights.weight) as echo_weight
    from own_terms
    inner join weights on hash(own_terms.term) = weights.term_id
    where strlen(term) >= 3 and not list_contains(opposite_terms, term) and contains(opposite_lead, term)
    group by one_id, other_id
)

select
    pairs.* exclude (total_weight),
    round(least(title_similarity + coalesce(echo_weight, 0) / total_weight, 1), 4) as similarity
from pairs
left join echoes using (one_id, other_id)
where similarity >= {{ threshold('candidate_similarity') }}
