{{ config(materialized='table') }}

with found as not materialized (
    select * from {{ ref('int_merges_found') }}
),

reviewed as (
    select
        *,
        item_key as merged_into,
        'reviewer' as reason,
        'same_as' as rule,
        'same_as' as detail
    from {{ ref('int_merges_reviewed') }}
)

-- Reviewers join whole trees, at their roots, which nothing else has merged.
select
    found.handle,
    coalesce(of_root.item_key, found.root) as item_key,
    coalesce(found.merged_into, own.merged_into) as merged_into,
    coalesce(found.reason, own.reason) as reason,
    coalesce(found.rule, own.rule) as rule,
    coalesce(found.detail, own.detail) as detail
from found
left join reviewed as of_root on found.root = of_root.handle
left join reviewed as own on found.handle = own.handle
