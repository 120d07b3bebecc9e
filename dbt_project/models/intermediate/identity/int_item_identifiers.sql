{{ config(materialized='table') }}

with handles as not materialized (
    select * from {{ ref('int_handles_merged') }}
),

current_files as (
    select file_id from {{ ref('stg_files') }}
    where is_current
),

linked as (
    select distinct identifier from {{ ref('stg_links') }}
    semi join current_files using (file_id)
),

-- What only an old version of a living document had is no item any more.
current_items as (
    select distinct item_key from {{ ref('int_mentions') }}
    where is_current
    union
    select item_key from handles
    where handle in (select linked.identifier from linked)
),

-- Every title stays resolvable, unless several items share it.
titles as (
    select
        'name:' || name as identifier,
        min(item_key) as item_key
    from {{ ref('int_namings') }}
    inner join handles using (handle)
    where name is not null
    group by name
    having min(handles.item_key) = max(handles.item_key)
),

-- A link that is only cited is an item of its own.
others as (
    select
        identifier,
        item_key
    from titles
    semi join current_items using (item_key)
    union all
    select
        identifier,
        identifier as item_key
    from linked
    union all
    -- The name that an earlier release gave a link, unless it names another link now.
    select
        former_identifier,
        coalesce(handles.item_key, former.identifier)
    from {{ ref('int_former_identifiers') }} as former
    left join handles on former.identifier = handles.handle
    where
        former.identifier in (select linked.identifier from linked)
        and former_identifier not in (select linked.identifier from linked)
)

select
    handle as identifier,
    item_key,
    merged_into,
    reason as merge_reason,
    detail as merge_detail,
    rule as merge_rule
from handles
semi join current_items using (item_key)
union all
select
    identifier,
    item_key,
    null,
    null,
    null,
    null
from others
where identifier not in (select handles.handle from handles)
