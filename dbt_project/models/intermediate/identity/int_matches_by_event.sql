-- Papers, models and repositories are named exactly, so they may receive an event's title but never give one.
with titles as (
    select
        naming_id, anchor, strength, first_day, is_chinese, words, names, numbers, events, han_pairs
    from {{ ref('int_namings') }}
    where first_day is not null and len(words) + len(han_pairs) >= 2
),

terms as (
    select naming_id, unnest(words) as term, false as is_han from titles
    union all
    select naming_id, unnest(han_pairs), true from titles
),

rarity as (
    select
        term,
        count(*) as n_titles,
        -- Overlapping pairs of characters count each Chinese word about three times.
        ln((select count(*) + 500 from titles) / count(*)) * (case when bool_or(is_han) then 0.3 else 1 end) as weight
    from terms
    group by term
),

weighed as (
    select
        naming_id,
        list(term order by term) as terms,
        list(weight order by term) as weights,
        round(sum(weight), 6) as all_weight,
        round(sum(weight) filter (not is_han), 6) as latin_weight,
        min_by(term, (n_titles, term), 3) filter (n_titles > 1 and not is_han) as rarest
    from terms
    inner join rarity using (term)
    group by naming_id
),

-- Blocking: only titles that share one of their rarest words within a few days are compared.
blocks as (
    select
        naming_id, anchor, strength, first_day,
        unnest(rarest) as term,
        (first_day - date '2000-01-01') // {{ var('event_days') }} as period
    from titles
    inner join weighed using (naming_id)
),

small_blocks as (
    select * from blocks
    qualify count(*) over (partition by term, period) <= 40
),

pairs as (
    select distinct
        child.naming_id as child_id,
        parent.naming_id as parent_id
    from (select *, period + unnest([-1, 0, 1]) as near_period from small_blocks) as child
    inner join small_blocks as parent on child.term = parent.term and child.near_period = parent.period
    where
        child.strength >= {{ strength_of("'url:'") }} and child.anchor != parent.anchor
        and abs(child.first_day - parent.first_day) <= {{ var('event_days') }}
        and (parent.strength < {{ strength_of("'url:'") }} or parent.naming_id < child.naming_id)
),

described as (
    select * from titles
    inner join weighed using (naming_id)
),

scored as (
    select
        child.anchor,
        parent.anchor as other_anchor,
        list_sort(list_intersect(child.words, parent.words)) as shared,
        list_sum(list_where(child.weights, list_transform(child.terms, lambda term: list_contains(parent.terms, term)))) as shared_weight,
        round(2 * shared_weight / case
            when child.is_chinese = parent.is_chinese then child.all_weight + parent.all_weight
            else child.latin_weight + parent.latin_weight
        end, 4) as similarity,
        not list_has_all(parent.words, child.names) and not list_has_all(child.words, parent.names) as names_differ,
        not list_has_all(parent.numbers, child.numbers) and not list_has_all(child.numbers, parent.numbers) as numbers_differ,
        len(child.events) > 0 and len(parent.events) > 0 and not list_has_any(child.events, parent.events) as events_differ,
        list_has_any(shared, child.names || parent.names || child.numbers) as shares_a_name
    from pairs
    inner join described as child on pairs.child_id = child.naming_id
    inner join described as parent on pairs.parent_id = parent.naming_id
    where len(list_intersect(child.words, parent.words)) >= 2
)

select
    anchor,
    other_anchor,
    similarity,
    array_to_string(shared, ', ') as detail
from scored
where
    similarity >= {{ var('event_similarity') }} and len(shared) >= 3
    and not (names_differ or numbers_differ or events_differ)
    and (shares_a_name or similarity >= 0.7)
