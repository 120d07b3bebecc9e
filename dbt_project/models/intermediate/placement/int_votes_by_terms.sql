{{ config(materialized='ephemeral') }}

with weights as (
    select * from {{ ref('stg_placement_weights') }}
),

subjects as not materialized (
    select * from {{ ref('int_mentions') }}
    where is_current and kind != 'queue'
),

placed as (
    select
        item_key,
        turn,
        entry_id,
        topic,
        relevance
    from subjects
    inner join {{ ref('int_entries_placed') }} using (entry_id)
),

-- For an item described on many days, one stray blurb is not enough.
needed as (
    select
        item_key,
        greatest(count(distinct day) - weights.days_on_one_entry, 0)::integer
        // weights.days_per_further_entry::integer as n_further_entries
    from subjects
    semi join placed using (item_key)
    cross join weights
    where is_report
    group by item_key, weights.days_on_one_entry, weights.days_per_further_entry
),

-- The entry that speaks most of the topic decides.
deciding as (
    select
        item_key,
        entry_id,
        topic
    from placed
    left join needed using (item_key)
    qualify
        row_number() over (partition by item_key, topic order by relevance desc, turn asc)
        = 1 + coalesce(n_further_entries, 0)
)

select
    item_key,
    topic,
    relevance,
    main_term,
    axes,
    is_opposed
from deciding
inner join {{ ref('int_entries_placed') }} using (entry_id, topic)
