{{ config(materialized='table') }}

-- Each anchor merges into at most one that is stronger or older, so the merges form trees and no chain can join two
-- papers. Names merge first; then events join those trees; then reviewers join any.
with recursive namings as (
    select * from {{ ref('int_namings') }}
),

anchors as (
    select
        anchor,
        row_number() over (order by min(strength), min(first_day), anchor) as seniority,
        min(strength) as strength
    from (
        select
            anchor,
            strength,
            first_day
        from namings
        union all
        select
            second_identifier,
            {{ strength_of('second_identifier') }},
            first_day
        from namings
        where second_identifier is not null
    )
    group by anchor
),

corrections as (
    select * from {{ ref('stg_corrections') }}
),

mergeable as (
    select * from anchors
    where anchor not in (select unnest(split_off) from corrections)
),

name_merges as (
    select
        matches.anchor,
        merged_into,
        reason,
        detail
    from {{ ref('int_matches_by_name') }} as matches
    inner join mergeable as child on matches.anchor = child.anchor
    inner join mergeable as parent on matches.merged_into = parent.anchor
    where parent.seniority < child.seniority
    qualify row_number() over (partition by matches.anchor order by preference, parent.seniority, detail) = 1
),

name_roots (anchor, root) as (
    {{ follow_to_root('name_roots', 'name_merges') }}
),

name_trees as (
    select
        member.anchor,
        root.anchor as root,
        root.seniority,
        root.strength
    from mergeable as member
    left join name_roots on member.anchor = name_roots.anchor
    inner join anchors as root on coalesce(name_roots.root, member.anchor) = root.anchor
),

event_merges as (
    select
        case when one.seniority > other.seniority then one.root else other.root end as anchor,
        case when one.seniority > other.seniority then other.root else one.root end as merged_into,
        'same_event' as reason,
        detail
    from {{ ref('int_matches_by_event') }} as matches
    inner join name_trees as one on matches.anchor = one.anchor
    inner join name_trees as other on matches.other_anchor = other.anchor
    where one.root != other.root and greatest(one.strength, other.strength) >= {{ strength_of("'url:'") }}
    qualify row_number() over (
        partition by greatest(one.seniority, other.seniority)
        order by similarity desc, least(one.seniority, other.seniority), detail asc
    ) = 1
),

found_merges as (
    select * from name_merges
    union all
    select * from event_merges
),

found_roots (anchor, root) as (
    {{ follow_to_root('found_roots', 'found_merges') }}
),

trees as (
    select
        anchor,
        coalesce(root, anchor) as root
    from anchors
    left join found_roots using (anchor)
),

-- A correction may name an item by a title that has since gained a link.
corrected as (
    select
        spelling,
        min(root) as root
    from (
        select
            anchor as spelling,
            root
        from trees
        union all
        select
            'name:' || name,
            root
        from namings inner join trees using (anchor)
        where 'name:' || name not in (select taken.anchor from trees as taken)
    )
    where
        spelling in (
            select unnest([identifier, same_as]) from corrections
            where same_as is not null
        )
    group by spelling
    having count(distinct root) = 1
),

declared as (
    select
        one.root,
        other.root as other_root
    from corrections
    inner join corrected as one on corrections.identifier = one.spelling
    inner join corrected as other on corrections.same_as = other.spelling
),

joined (root, other_root) as (
    select
        unnest([root, other_root]),
        unnest([root, other_root])
    from declared
    union
    select
        joined.root,
        case when declared.root = joined.other_root then declared.other_root else declared.root end
    from joined
    inner join declared on joined.other_root in (declared.root, declared.other_root)
),

reviewed_merges as (
    select
        root as anchor,
        arg_min(other_root, seniority) as merged_into,
        'reviewer' as reason,
        'same_as' as detail
    from joined
    inner join anchors on joined.other_root = anchors.anchor
    group by root
    having count(*) filter (starts_with(other_root, 'arxiv:')) <= 1 and merged_into != root
),

all_merges as (
    select * from found_merges
    union all
    select * from reviewed_merges
)

select
    trees.anchor,
    coalesce(reviewed_merges.merged_into, trees.root) as item_key,
    all_merges.merged_into,
    all_merges.reason,
    all_merges.detail
from trees
left join reviewed_merges on trees.root = reviewed_merges.anchor
left join all_merges on trees.anchor = all_merges.anchor
