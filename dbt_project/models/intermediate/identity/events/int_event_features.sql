{{ config(materialized='ephemeral') }}

with candidates as not materialized (
    select * from {{ ref('int_event_candidates') }}
),

entries as (
    select
        entry_id,
        is_question,
        words,
        names,
        numbers,
        events,
        han_pairs
    from {{ ref('int_entries_named') }}
),

titles as materialized (
    select
        namings.*,
        entries.* exclude (entry_id),
        namings.n_words <= {{ threshold('short_title_words') }} as is_short,
        -- A name with a Greek letter or a superscript is spelled in many ways.
        not regexp_matches(short_name, '[^[:ascii:]\p{Han}]') as has_one_spelling,
        case
            when has_one_spelling and n_short_words <= least({{ threshold('leading_name_words') }}, n_words - 1)
                then short_name
        end as own_name,
        case when has_one_spelling then trim({{ stemmed("split_part(name, '-', 1)") }}) end as first_word,
        regexp_extract(name, '\p{Han}{1,2}$|[^-\p{Han}]+$') as last_word,
        regexp_extract(handle, '^url:([^/?]+)', 1) as host
    from {{ ref('int_namings') }} as namings
    inner join entries using (entry_id)
    where entry_id in (select unnest([one_id, other_id]) from candidates)
)

select
    candidates.*,
    one.handle,
    other.handle as other_handle,
    list_sort(list_intersect(one.words, other.words)) as shared,
    regexp_matches(array_to_string(shared, ' '), '\d\.\d') as share_a_version,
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
    {{ each_lacks_the_others('own_name') }}
    and not (is_translation and regexp_matches(one.own_name || other.own_name, '\p{Han}')) as are_named_apart,
    {{ each_lacks_the_others('first_word') }} as open_differently,
    {{ each_lacks_the_others('last_word') }} as end_differently,
    greatest(len(one.han_pairs), len(other.han_pairs))
    - len(list_intersect(one.han_pairs, other.han_pairs)) as n_unshared_pairs,
    one.is_chinese and other.is_chinese as are_chinese,
    one.is_short and other.is_short as are_short,
    len(list_intersect(shared, one.names || one.numbers)) as n_shared_names,
    len(one.events) > 0 and len(other.events) > 0 and not list_has_any(one.events, other.events) as events_differ,
    len(one.words) = len(shared) + 1 and len(other.words) = len(shared) + 1 and not is_translation
    and (not one.is_chinese or names_differ) as swaps_one_word,
    len(one.names) > 0 and len(other.names) > 0
    and not list_has_any(shared, one.names || other.names) as share_no_name,
    one.host != '' and one.host = other.host as share_a_site,
    one.first_file = other.first_file as share_a_note,
    one.is_question and other.is_question and not is_translation as are_questions,
    are_short and len(one.names || other.names) = 0 as are_bare_phrases,
    split_part(case when one.strength < other.strength then one.handle else other.handle end, ':', 1) as best_scheme,
    {{ is_paper('one.handle') }} or {{ is_paper('other.handle') }} as has_paper
from candidates
inner join titles as one on candidates.one_id = one.entry_id
inner join titles as other on candidates.other_id = other.entry_id
