with weights as (
    select * from {{ ref('stg_placement_weights') }}
),

holdings as (
    select
        holdings.topic,
        holdings.valid_from,
        holdings.valid_to,
        holdings.entry_id,
        holdings.item_key,
        holdings.path,
        holdings.line,
        named.title,
        named.words || named.han_pairs as words,
        count(*) over (partition by holdings.topic, holdings.valid_from) as n_entries,
        holdings.valid_from = min(holdings.valid_from) over (partition by holdings.topic) as is_first_version
    from {{ ref('int_holdings') }} as holdings
    inner join {{ ref('int_entries_named') }} as named using (entry_id)
    where named.title is not null
),

generic as (
    select word from {{ ref('stg_words') }}
    where role = 'generic'
),

spelled as (
    select
        * exclude (words),
        unnest(words) as word
    from holdings
),

words as (
    select distinct * replace ({{ learned_form('word') }} as word)
    from spelled
    anti join generic using (word)
)

-- The fewer entries of the document have a word, the more it tells: from 1 for one entry to nearly 0 for all.
select
    words.* exclude (n_entries),
    (1 - log(n_entries + weights.imagined_examples, count(*) over (partition by topic, valid_from, word)))
    ::decimal(9, 4) as weight
from words
cross join weights
