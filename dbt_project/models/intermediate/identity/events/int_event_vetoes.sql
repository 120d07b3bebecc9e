{{ config(materialized='ephemeral') }}

with pairs as (
    select
        *,
        n_shared = 2 and share_a_version
        and title_similarity >= {{ threshold('release_title_similarity') }} as is_name_and_version,
        similarity >= title_similarity + {{ threshold('other_names_echo') }}
        or n_plain >= {{ threshold('other_names_plain_words') }}
        or n_shared >= {{ threshold('other_names_shared_words') }} as say_much_the_same,
        -- What a Chinese title is about comes last. In a short one, every word counts.
        are_chinese and n_unshared_pairs > 0
        and (are_short or (end_differently and n_unshared_pairs <= {{ threshold('chinese_word_pairs') }}))
            as differ_in_a_chinese_word
    from {{ ref('int_event_features') }}
)

select
    *,
    case
        when numbers_differ then 'other_numbers'
        when are_named_apart or (open_differently and swaps_one_word) then 'other_leading_name'
        when differ_in_a_chinese_word and n_shared_names < 2 then 'other_chinese_word'
        when share_no_name and similarity < {{ threshold('no_shared_name_similarity') }} then 'no_shared_name'
        when events_differ and (swaps_one_word or similarity < {{ threshold('other_event_similarity') }})
            then 'other_event'
        when names_differ and (swaps_one_word or not say_much_the_same) then 'other_names'
        -- A release's sizes and variants carry one name and version too.
        when is_name_and_version and (share_a_site or share_a_note or best_scheme = 'hf') then 'variant_of_release'
    end as veto
from pairs
