{{ config(materialized='table') }}

with votes as (
    select
        item_key,
        title,
        bool_or(kind = 'card') as is_a_cards,
        bool_or(is_report) as is_a_reports,
        bool_or(handle = item_key) as is_the_keys_own,
        bool_or(title_is_marked) as is_set_apart,
        bool_or(n_words >= 3) as is_in_full,
        bool_or({{ is_paper('item_key') }} and not is_chinese) as is_in_papers_language,
        count(*) as n_uses,
        min(turn) as first_turn
    from {{ ref('int_mentions') }}
    inner join {{ ref('int_entries_named') }} using (entry_id)
    where is_current and title is not null
    group by item_key, title
)

select
    item_key,
    arg_max(
        title,
        (
            is_a_cards, is_a_reports, is_the_keys_own, is_set_apart, is_in_full, is_in_papers_language, n_uses,
            -first_turn
        )
    ) as title
from votes
group by item_key
