with candidates as materialized (
    select * from {{ ref('int_event_candidates') }}
    where similarity >= 0.5
),

titles as materialized (
    select
        entry_id,
        anchor,
        strength,
        first_file,
        namings.is_chinese,
        is_question,
        namings.n_words,
        namings.name,
        namings.is_coined,
        case when namings.n_short_words = 1 and namings.n_words > 1 then namings.short_name end as own_name,
        words,
        names,
        numbers,
        events,
        regexp_extract(anchor, '^url:([^/?]+)', 1) as host
    from {{ ref('int_namings') }} as namings
    inner join {{ ref('int_entries_named') }} using (entry_id)
    where entry_id in (select unnest([one_id, other_id]) from candidates)
),

compared as (
    select
        candidates.*,
        one.anchor,
        other.anchor as other_anchor,
        list_sort(list_intersect(one.words, other.words)) as shared,
        not list_has_all(other.words, one.names) and not list_has_all(one.words, other.names) as names_differ,
        -- Two versions, two sizes or two amounts: numbers of one form, each in only one of the titles.
        list_has_any(
            {% for side in ['one', 'other'] -%}
                list_transform(
                    list_filter({{ side }}.numbers, lambda n: not list_contains(shared, n)),
                    lambda n: right(regexp_replace(n, '\d+', '0', 'g'), 2)
                ){{ ',' if loop.first }}
            {% endfor -%}
        ) as numbers_differ,
        -- `TideKV: KV Cache Eviction` is not `UmberKV: KV Cache Eviction`, however much else they share.
        coalesce(
            not contains(one.name, other.own_name) and not contains(other.name, one.own_name)
            and ((one.is_coined and other.is_coined) or {{ is_paper('one.anchor') }} or {{ is_paper('other.anchor') }}),
            false
        ) as are_named_apart,
        len(one.events) > 0 and len(other.events) > 0 and not list_has_any(one.events, other.events) as events_differ,
        len(one.words) = len(shared) + 1 and len(other.words) = len(shared) + 1 and not is_translation
        and (not one.is_chinese or names_differ) as swaps_one_word,
        len(one.names) > 0 and len(other.names) > 0
        and not list_has_any(shared, one.names || other.names) as share_no_name,
        -- One site's two pages, and one note's two entries, are nearly always two things.
        one.host != '' and one.host = other.host as share_a_site,
        one.first_file = other.first_file as share_a_note,
        one.is_question and other.is_question and not is_translation as are_questions,
        greatest(one.n_words, other.n_words) <= 5 and len(one.names || other.names) = 0 as are_bare_phrases,
        least(one.strength, other.strength) as strength
    from candidates
    inner join titles as one on candidates.one_id = one.entry_id
    inner join titles as other on candidates.other_id = other.entry_id
)

select
    anchor,
    other_anchor,
    similarity,
    coalesce(nullif(array_to_string(shared, ', '), ''), 'Chinese wording') as detail
from compared
where
    not numbers_differ
    and not are_named_apart
    and not (share_no_name and similarity < 0.75)
    and not (events_differ and (similarity < 0.7 or swaps_one_word))
    and not (
        names_differ and (swaps_one_word or (similarity < title_similarity + 0.15 and n_plain < 4 and n_shared < 6))
    )
    and case
        -- A name and a version are all that a release's title needs.
        when
            n_shared = 2 and title_similarity >= 0.75 and regexp_matches(array_to_string(shared, ' '), '\d\.\d')
            then not (swaps_one_word or share_a_site or share_a_note) and strength != {{ strength_of("'hf:'") }}
        when share_a_site or are_bare_phrases then title_similarity >= 0.92 and n_shared >= 3
        when share_a_note or are_questions or strength in ({{ strength_of("'hf:'") }}, {{ strength_of("'github:'") }})
            then title_similarity >= 0.8 and n_shared >= 3 and not swaps_one_word
        when swaps_one_word and similarity < 0.95 then title_similarity >= 0.7 and n_shared >= 4
        when strength <= {{ strength_of("'doi:'") }} then title_similarity >= 0.6 and n_shared >= 3
        when n_shared < 3 then n_rare >= 1 and similarity >= 0.58
        when n_plain = 0 and n_rare > 0 then similarity >= 0.66
        -- A name that is all over the news is shared by many stories, so they must also say the same of it.
        when n_plain + n_rare >= 3 then similarity >= 0.53
        when n_plain + n_rare >= 2 then similarity >= 0.6
        when n_plain + n_rare >= 1 then similarity >= 0.68
        else similarity >= 0.85
    end
