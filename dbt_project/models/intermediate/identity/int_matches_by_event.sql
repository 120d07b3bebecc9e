-- Papers, models and repositories are named exactly, so they may receive an event's title but never give one.
with titles as (
    select
        naming_id, anchor, strength, first_day, first_file_id, is_chinese, is_question, n_words, words, names, numbers, events, han_pairs, lead,
        regexp_extract(anchor, '^url:([^/?]+)', 1) as host
    from {{ ref('int_namings') }}
    where first_day is not null and len(words) + len(han_pairs) >= 2
),

terms as (
    select naming_id, term, false as is_han, list_contains(names || numbers, term) as is_name
    from (select *, unnest(words) as term from titles)
    union all
    select naming_id, unnest(han_pairs), true, false from titles
),

rarity as (
    select
        term,
        count(*) as n_titles,
        avg(is_name::integer) >= 0.4 as is_known_name,
        term in (select word from {{ ref('stg_words') }} where role = 'generic') as is_generic,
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
        coalesce(list(term) filter (not (is_known_name or is_generic or is_han)), []) as plain_words,
        coalesce(list(term) filter (n_titles <= 12 and not is_han), []) as rare_words,
        round(sum(weight), 6) as all_weight,
        round(sum(weight) filter (not is_han), 6) as latin_weight,
        coalesce(min_by(term, (n_titles, term), 3) filter (n_titles > 1 and not is_han), [])
        || coalesce(min_by(term, (n_titles, term), 3) filter (n_titles > 1 and is_han), []) as rarest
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

compared as (
    select
        child.anchor,
        parent.anchor as other_anchor,
        list_sort(list_intersect(child.words, parent.words)) as shared,
        len(shared) + len(list_intersect(child.han_pairs, parent.han_pairs)) / 2 as n_shared,
        list_sum(list_where(child.weights, list_transform(child.terms, lambda term: list_contains(parent.terms, term)))) as shared_weight,
        child.is_chinese != parent.is_chinese as is_translation,
        case when is_translation then child.latin_weight else child.all_weight end as child_weight,
        case when is_translation then parent.latin_weight else parent.all_weight end as parent_weight,
        round(2 * shared_weight / (child_weight + parent_weight), 4) as title_similarity,
        child.terms as child_terms, child.weights as child_weights, child.lead as child_lead,
        parent.terms as parent_terms, parent.weights as parent_weights, parent.lead as parent_lead,
        len(list_intersect(shared, child.plain_words)) + n_shared - len(shared) as n_plain,
        len(list_intersect(shared, child.rare_words)) as n_rare,
        {{ is_paper('parent.anchor') }} as is_paper,
        not list_has_all(parent.words, child.names) and not list_has_all(child.words, parent.names) as names_differ,
        -- Two versions, two sizes or two amounts: numbers of one form, each in only one of the titles.
        list_has_any(
            list_transform(list_filter(child.numbers, lambda n: n not in shared), lambda n: regexp_replace(n, '\d+', '0', 'g')[-2:]),
            list_transform(list_filter(parent.numbers, lambda n: n not in shared), lambda n: regexp_replace(n, '\d+', '0', 'g')[-2:])
        ) as numbers_differ,
        len(child.events) > 0 and len(parent.events) > 0 and not list_has_any(child.events, parent.events) as events_differ,
        len(child.words) = len(shared) + 1 and len(parent.words) = len(shared) + 1 and not child.is_chinese and not parent.is_chinese as swaps_one_word,
        -- One site's two pages, and one note's two entries, are nearly always two things.
        (child.host != '' and child.host = parent.host) or child.first_file_id = parent.first_file_id as stand_side_by_side,
        (child.is_question and parent.is_question and not is_translation)
        or (greatest(child.n_words, parent.n_words) <= 5 and len(child.names || parent.names) = 0) as tell_no_event,
        parent.strength between {{ strength_of("'hf:'") }} and {{ strength_of("'github:'") }} as is_project
    from pairs
    inner join described as child on pairs.child_id = child.naming_id
    inner join described as parent on pairs.parent_id = parent.naming_id
    where len(list_intersect(child.terms, parent.terms)) >= 2 and title_similarity >= 0.2
),

-- Where one title leaves a word out, its entry's first lines often have it.
scored as (
    select
        *,
        {% for side, other in [('child', 'parent'), ('parent', 'child')] -%}
        coalesce(list_sum(list_where({{ side }}_weights, list_transform({{ side }}_terms, lambda term:
            not list_contains({{ other }}_terms, term) and strlen(term) >= 3 and contains({{ other }}_lead, term)
        ))), 0) as {{ side }}_echo,
        {% endfor -%}
        round(least(title_similarity + (child_echo + parent_echo) / (child_weight + parent_weight), 1), 4) as similarity
    from compared
)

select
    anchor,
    other_anchor,
    similarity,
    coalesce(nullif(array_to_string(shared, ', '), ''), 'Chinese wording') as detail
from scored
where
    not numbers_differ
    and not (events_differ and (similarity < 0.7 or swaps_one_word))
    and not (names_differ and similarity < title_similarity + 0.15 and n_plain < 4 and n_shared < 6)
    and case
        when stand_side_by_side or tell_no_event or is_project then title_similarity >= 0.8 and n_shared >= 3 and not swaps_one_word
        when swaps_one_word and similarity < 0.95 then title_similarity >= 0.7 and n_shared >= 4 and not names_differ
        when is_paper then title_similarity >= 0.6 and n_shared >= 3
        when n_shared < 3 then n_rare >= 1 and similarity >= 0.58
        -- A name that is all over the news is shared by many stories, so they must also say the same of it.
        when n_plain + n_rare >= 3 then similarity >= 0.53
        when n_plain + n_rare >= 2 then similarity >= 0.6
        else similarity >= case when n_plain + n_rare >= 1 then 0.68 else 0.85 end
    end
