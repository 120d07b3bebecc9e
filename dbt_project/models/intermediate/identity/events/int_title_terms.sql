{{ config(materialized='ephemeral') }}

with namings as not materialized (
    select * from {{ ref('int_namings') }}
),

titles as (
    select
        entry_id,
        words,
        names || numbers as names,
        han_pairs
    from {{ ref('int_entries_named') }}
    where entry_id in (
        select namings.entry_id from namings
        where first_day is not null
    )
),

words as (
    select
        entry_id,
        names,
        unnest(words) as word
    from titles
),

uses as (
    select
        entry_id,
        hash(word) as term_id,
        false as is_han,
        list_contains(names, word) as is_name
    from words
    union all
    select
        entry_id,
        hash(unnest(han_pairs)),
        true,
        false
    from titles
),

generic_terms as (
    select hash(word) as term_id from {{ ref('stg_words') }}
    where role = 'generic'
),

rarity as (
    select
        term_id,
        count(*)::integer as n_titles,
        (
            ln(((select count(*) from namings) + {{ threshold('unseen_titles') }}) / count(*))
            * case when bool_or(is_han) then {{ threshold('han_pair_weight') }} else 1 end
        )::decimal(9, 4) as weight,
        avg(is_name::integer) < {{ threshold('name_share') }}
        and term_id not in (select generic_terms.term_id from generic_terms) as is_plain,
        n_titles <= {{ threshold('rare_titles') }} as is_rare
    from uses
    group by term_id
)

select
    entry_id,
    term_id,
    is_han,
    n_titles,
    weight,
    is_plain,
    is_rare
from uses
inner join rarity using (term_id)
