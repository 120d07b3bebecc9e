{{ config(materialized='table_function', parameters=['of_topic']) }}

with on_topic as (
    select item_key from {{ ref('int_topic_mentions') }}
    where topic = coalesce(of_topic, topic)
)

-- Not the titles of linked items: a file that is overwritten daily may put one heading above ever other links.
select identifier
from {{ ref('int_item_identifiers') }}
semi join on_topic using (item_key)
where identifier = item_key or merged_into is not null
