{{ config(materialized='ephemeral') }}

with pairs as (
    select
        *,
        n_shared = 2 and share_a_version
        and title_similarity >= {{ threshold('release_title_similarity') }} as is_name_and_version,
        similarity >= title_similarity + {{ threshold('other_names_echo') }}
        or n_plain >= {{ threshold('other_names_plain_words') }}
        or n_shared >= {{ threshold('other_names_shared_words') }} as say_much_the_same
    from {{ ref('int_event_features') }}
)

select
    *,
    case
        when numbers_differ then 'other_numbers'
        when are_named_apart then 'other_leading_name'
        when share_no_name and similarity < {{ threshold('no_shared_name_similarity') }} then 'no_shared_name'
        when events_differ and (swaps_one_word or similarity < {{ threshold('other_event_similarity') }})
            then 'other_event'
        when names_differ and (swaps_one_word or not say_much_the_same) then 'other_names'
        -- A release's sizes and variants carry one name and version too.
        when is_name_and_version and (share_a_site or share_a_note or best_scheme = 'hf') then 'variant_of_release'
    end as veto
from pairs
