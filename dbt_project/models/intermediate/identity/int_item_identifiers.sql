{{ config(materialized='table') }}

with anchors as (
    select * from {{ ref('int_anchors_merged') }}
),

-- Every title stays resolvable, unless several items share it.
titles as (
    select
        'name:' || name as identifier,
        min(item_key) as item_key
    from {{ ref('int_namings') }}
    inner join anchors using (anchor)
    where name is not null
    group by name
    having min(anchors.item_key) = max(anchors.item_key)
),

linked as (
    select distinct identifier from {{ ref('stg_links') }}
    semi join (
        select file_id from {{ ref('stg_files') }}
        where is_current
    ) using (file_id)
),

standing as (
    select distinct item_key from {{ ref('int_mentions') }}
    where is_current
    union
    select item_key from anchors
    where anchor in (select linked.identifier from linked)
)

select
    anchor as identifier,
    item_key,
    merged_into,
    reason as merge_reason,
    detail as merge_detail
from anchors
semi join standing using (item_key)
union all
select
    identifier,
    item_key,
    null,
    null,
    null
from titles
semi join standing using (item_key)
where identifier not in (select anchors.anchor from anchors)
union all
select
    identifier,
    identifier as item_key,
    null,
    null,
    null
from linked
where identifier not in (select anchors.anchor from anchors)
