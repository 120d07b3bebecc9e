with worded as (
    select
        entry_id,
        words,
        names || numbers as names,
        han_pairs
    from {{ ref('int_entries_named') }}
    where entry_id in (
        select namings.entry_id from {{ ref('int_namings') }} as namings
        where first_day is not null
    )
),

uses as (
    select
        entry_id,
        hash(term) as term_id,
        false as is_han,
        list_contains(names, term) as is_name
    from (
        select
            entry_id,
            names,
            unnest(words) as term
        from worded
    )
    union all
    select
        entry_id,
        hash(unnest(han_pairs)),
        true,
        false
    from worded
),

rarity as (
    select
        term_id,
        count(*)::integer as n_titles,
        -- Overlapping pairs of characters count each Chinese word about three times.
        (
            ln((select count(*) + 500 from {{ ref('int_namings') }}) / count(*))
            * case when bool_or(is_han) then 0.3 else 1 end
        )::decimal(9, 4) as weight,
        avg(is_name::integer) < 0.4
        and term_id not in (
            select hash(word) from {{ ref('stg_words') }}
            where role = 'generic'
        ) as is_plain
    from uses
    group by term_id
),

terms as materialized (
    select
        entry_id,
        term_id,
        is_han,
        n_titles,
        weight,
        is_plain
    from uses
    inner join rarity using (term_id)
),

titles as (
    select
        entry_id,
        anchor,
        strength,
        first_day,
        is_chinese
    from {{ ref('int_namings') }}
    where first_day is not null and n_terms >= 2
),

weighed as (
    select
        entry_id,
        sum(weight) as all_weight,
        sum(weight) filter (not is_han) as latin_weight
    from terms
    group by entry_id
),

rarest as (
    select
        entry_id,
        is_han,
        list_max(min(n_titles, 3)) as most_titles
    from terms
    where n_titles > 1
    group by entry_id, is_han
),

-- Blocking: only titles that share one of their rarest words within a few days are compared.
blocks as (
    select
        entry_id,
        term_id,
        first_day,
        strength,
        (first_day - date '2000-01-01') // {{ var('event_days') }} as period
    from terms
    inner join rarest using (entry_id, is_han)
    inner join titles using (entry_id)
    where n_titles between 2 and most_titles
),

crowded as (
    select
        term_id,
        period
    from blocks
    group by all
    having count(*) > 40
),

small_blocks as (
    select * from blocks
    anti join crowded using (term_id, period)
),

-- Papers, models and repositories are named exactly, so two of them are never one event.
pairs as (
    select distinct
        least(one.entry_id, other.entry_id) as one_id,
        greatest(one.entry_id, other.entry_id) as other_id
    from (
        select
            *,
            period + unnest([0, 1]) as near_period
        from small_blocks
    ) as one
    inner join small_blocks as other on one.term_id = other.term_id and one.near_period = other.period
    where
        greatest(one.strength, other.strength) >= {{ strength_of("'url:'") }}
        and one.entry_id != other.entry_id and other.first_day - one.first_day between 0 and {{ var('event_days') }}
),

shared as (
    select
        one_id,
        other_id,
        sum(one.weight) as shared_weight,
        sum(case when one.is_han then 0.5 else 1 end) as n_shared,
        sum(case when one.is_han then 0.5 when one.is_plain then 1 else 0 end) as n_plain,
        count(*) filter (not one.is_han and one.n_titles <= 12) as n_rare
    from pairs
    inner join terms as one on pairs.one_id = one.entry_id
    semi join terms as other on pairs.other_id = other.entry_id and one.term_id = other.term_id
    group by one_id, other_id
    having count(*) >= 2
),

similar_pairs as (
    select
        shared.*,
        one.is_chinese != other.is_chinese as is_translation,
        -- Across languages, Chinese that the glossary does not know can match nothing, and is left out.
        case
            when is_translation then one_weight.latin_weight + other_weight.latin_weight
            else one_weight.all_weight + other_weight.all_weight
        end as total_weight,
        round(2 * shared_weight / total_weight, 4) as title_similarity
    from shared
    inner join titles as one on shared.one_id = one.entry_id
    inner join titles as other on shared.other_id = other.entry_id
    inner join weighed as one_weight on shared.one_id = one_weight.entry_id
    inner join weighed as other_weight on shared.other_id = other_weight.entry_id
    where one.anchor != other.anchor and title_similarity >= 0.25
),

-- Where one title leaves a word out, its entry's first lines often have it.
echoes as (
    select
        one_id,
        other_id,
        sum(rarity.weight) as echo_weight
    from (
        select
            one_id,
            other_id,
            unnest(list_concat(own.words, own.han_pairs)) as term,
            opposite.words || opposite.han_pairs as opposite_terms,
            opposite.lead
        from
            (
                select
                    one_id,
                    other_id,
                    unnest([one_id, other_id]) as own_id,
                    unnest([other_id, one_id]) as opposite_id
                from similar_pairs
            )
        inner join {{ ref('int_entries_named') }} as own on own_id = own.entry_id
        inner join {{ ref('int_entries_named') }} as opposite on opposite_id = opposite.entry_id
    )
    inner join rarity on hash(term) = rarity.term_id
    where strlen(term) >= 3 and not list_contains(opposite_terms, term) and contains(lead, term)
    group by one_id, other_id
)

select
    one_id,
    other_id,
    n_shared,
    n_plain,
    n_rare,
    is_translation,
    title_similarity,
    round(least(title_similarity + coalesce(echo_weight, 0) / total_weight, 1), 4) as similarity
from similar_pairs
left join echoes using (one_id, other_id)
