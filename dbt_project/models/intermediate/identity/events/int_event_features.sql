{{ config(materialized='ephemeral') }}

with candidates as not materialized (
    select * from {{ ref('int_event_candidates') }}
),

titles as materialized (
    select
        entry_id,
        handle,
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
        regexp_extract(handle, '^url:([^/?]+)', 1) as host
    from {{ ref('int_namings') }} as namings
    inner join {{ ref('int_entries_named') }} using (entry_id)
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
    coalesce(
        not contains(one.name, other.own_name) and not contains(other.name, one.own_name)
        and ((one.is_coined and other.is_coined) or {{ is_paper('one.handle') }} or {{ is_paper('other.handle') }}),
        false
    ) as are_named_apart,
    len(one.events) > 0 and len(other.events) > 0 and not list_has_any(one.events, other.events) as events_differ,
    len(one.words) = len(shared) + 1 and len(other.words) = len(shared) + 1 and not is_translation
    and (not one.is_chinese or names_differ) as swaps_one_word,
    len(one.names) > 0 and len(other.names) > 0
    and not list_has_any(shared, one.names || other.names) as share_no_name,
    one.host != '' and one.host = other.host as share_a_site,
    one.first_file = other.first_file as share_a_note,
    one.is_question and other.is_question and not is_translation as are_questions,
    greatest(one.n_words, other.n_words) <= {{ threshold('bare_phrase_words') }}
    and len(one.names || other.names) = 0 as are_bare_phrases,
    split_part(case when one.strength < other.strength then one.handle else other.handle end, ':', 1) as best_scheme,
    {{ is_paper('one.handle') }} or {{ is_paper('other.handle') }} as has_paper
from candidates
inner join titles as one on candidates.one_id = one.entry_id
inner join titles as other on candidates.other_id = other.entry_id
