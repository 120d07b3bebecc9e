{{ config(materialized='table') }}

-- Each handle merges into at most one that is stronger or older, so the merges form trees and no chain can join two
-- papers. Names merge first; then events join those trees.
with recursive mergeable as (
    select * from {{ ref('int_handles') }}
    where not is_split_off
),

name_merges as (
    select
        matches.handle,
        merged_into,
        reason,
        rule,
        detail
    from {{ ref('int_matches_by_name') }} as matches
    inner join mergeable as child on matches.handle = child.handle
    inner join mergeable as parent on matches.merged_into = parent.handle
    where parent.seniority < child.seniority
    qualify row_number() over (partition by matches.handle order by preference, parent.seniority, detail, rule) = 1
),

name_roots (handle, root) as (
    {{ follow_to_root('name_roots', 'name_merges') }}
),

name_trees as (
    select
        member.handle,
        root.handle as root,
        root.seniority,
        root.strength
    from mergeable as member
    left join name_roots on member.handle = name_roots.handle
    inner join mergeable as root on coalesce(name_roots.root, member.handle) = root.handle
),

event_merges as (
    select
        case when one.seniority > other.seniority then one.root else other.root end as handle,
        case when one.seniority > other.seniority then other.root else one.root end as merged_into,
        'same_event' as reason,
        rule,
        detail
    from {{ ref('int_matches_by_event') }} as matches
    inner join name_trees as one on matches.handle = one.handle
    inner join name_trees as other on matches.other_handle = other.handle
    where one.root != other.root and {{ is_inexact('greatest(one.strength, other.strength)') }}
    qualify row_number() over (
        partition by greatest(one.seniority, other.seniority)
        order by similarity desc, least(one.seniority, other.seniority) asc, detail asc, rule asc
    ) = 1
),

all_merges as (
    select * from name_merges
    union all
    select * from event_merges
),

roots (handle, root) as (
    {{ follow_to_root('roots', 'all_merges') }}
)

select
    handle,
    seniority,
    coalesce(root, handle) as root,
    merged_into,
    reason,
    rule,
    detail
from {{ ref('int_handles') }}
left join all_merges using (handle)
left join roots using (handle)
