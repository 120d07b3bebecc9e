{{ config(materialized='table_function', parameters=['of_topic', 'arrived_after', 'briefed_identifiers']) }}

with briefed as (
    select item_key from {{ ref('int_item_identifiers') }}
    where identifier in (select unnest(briefed_identifiers::text[]))
),

unbriefed as (
    select
        item_key,
        min(file_arrival) as changed_at
    from {{ ref('int_topic_mentions') }}
    anti join briefed using (item_key)
    where topic = of_topic
    group by item_key
)

-- Its notes must have changed, so that a change of rules alone brings nothing.
select item_key from unbriefed
where changed_at > arrived_after
