{{ config(materialized='table_function', parameters=['of_topic', 'arrived_after', 'briefed_identifiers']) }}

with briefed as (
    select item_key from {{ ref('int_item_identifiers') }}
    where identifier in (select unnest(briefed_identifiers::text[]))
),

unbriefed as (
    select
        item_key,
        -- The oldest marks do not say what was briefed. Then an item is new only if all its notes have changed.
        case when briefed_identifiers is null then min(file_arrival) else max(file_arrival) end as changed_at
    from {{ ref('int_topic_mentions') }}
    anti join briefed using (item_key)
    where topic = coalesce(of_topic, topic)
    group by item_key
)

-- A note of it must have changed, so that a change of rules alone brings nothing.
select item_key from unbriefed
where changed_at > arrived_after
