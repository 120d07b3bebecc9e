-- The first rule that fits a pair is its rule. The seed `event_rules` says how alike that rule wants the titles.
with pairs as (
    select
        *,
        n_plain + n_rare as n_telling,
        case
            when is_name_and_version then 'name_and_version'
            when share_a_site then 'same_site'
            when are_bare_phrases then 'bare_phrases'
            when share_a_note then 'same_note'
            when are_questions then 'two_questions'
            when best_scheme in ('hf', 'github') then 'model_or_repository'
            when swaps_one_word and similarity < {{ threshold('harmless_swap_similarity') }} then 'one_word_swapped'
            when has_paper then 'paper'
            when n_shared < 3 then 'two_words'
            when n_plain = 0 and n_rare > 0 then 'rare_names_alone'
            when n_telling >= 3 then 'three_telling_words'
            when n_telling >= 2 then 'two_telling_words'
            when n_telling >= 1 then 'one_telling_word'
            else 'common_names_alone'
        end as rule
    from {{ ref('int_event_vetoes') }}
    where veto is null
)

select
    one_id,
    other_id,
    handle,
    other_handle,
    similarity,
    rule,
    coalesce(nullif(array_to_string(shared, ', '), ''), 'Chinese wording') as detail
from pairs
inner join {{ ref('event_rules') }} using (rule)
where
    title_similarity >= min_title_similarity and similarity >= min_similarity
    and n_shared >= min_shared and n_rare >= min_rare and (allows_swap or not swaps_one_word)
