{% set fewest_words, long_prose_words = 12, 30 %}

with prose as materialized (
    select
        entry_id,
        list_transform(regexp_extract_all(lower(left(body, 600)), '[a-z0-9]+|\p{Han}{1,2}'), lambda word: hash(word))
            as words
    from {{ ref('stg_entries') }}
    where shape != 'prose' and length(body) >= 2 * {{ fewest_words }} and {{ is_unprocessed() }}
),

runs_of_five as (
    select
        entry_id,
        len(words) as n_words,
        list_transform(
            list_zip(words, words[2:], words[3:], words[4:], words[5:], true), lambda run: (hash(run) >> 33)::integer
        ) as runs
    from prose
)

-- Of long prose, a third of the runs is enough to find a copy. A `where` on the words would find them all twice.
select
    entry_id,
    case
        when n_words >= {{ long_prose_words }} then list_filter(runs, lambda run: run % 3 = 0)
        when n_words >= {{ fewest_words }} then runs
    end as shingles
from runs_of_five
