with recursive trees as not materialized (
    select * from {{ ref('int_merges_found') }}
),

corrections as (
    select * from {{ ref('stg_corrections') }}
    where same_as is not null
),

-- A correction may name an item by a title that has since gained a link, or as an earlier release did.
aliases as (
    select
        'name:' || name as spelling,
        handle
    from {{ ref('int_namings') }}
    union all
    select
        former_identifier,
        identifier
    from {{ ref('int_former_identifiers') }}
),

spellings as (
    select
        handle as spelling,
        root
    from trees
    union all
    select
        spelling,
        root
    from aliases
    inner join trees using (handle)
    where spelling not in (select taken.handle from trees as taken)
),

corrected as (
    select
        spelling,
        min(root) as root
    from spellings
    where spelling in (select unnest([identifier, same_as]) from corrections)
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
)

select
    joined.root as handle,
    arg_min(joined.other_root, trees.seniority) as item_key
from joined
inner join trees on joined.other_root = trees.handle
group by joined.root
having count(*) filter (starts_with(joined.other_root, 'arxiv:')) <= 1 and item_key != joined.root
