{{ config(materialized='table_function', parameters=['item_keys']) }}

with points as (
    select
        item_key,
        quote,
        is_chinese,
        rank as point_rank,
        rank = min(rank) over (partition by item_key, is_chinese) as is_first,
        if(contains(items.title, ' '), lower(items.title), null) as long_title,
        nullif(regexp_extract(lower(items.title), '^(?:[^/ ]+/)?([^:： ]{3,})[:：]', 1), '') as item_name
    from {{ ref('key_points') }}
    inner join {{ ref('items') }} as items using (item_key)
    where list_contains({{ list_parameter('item_keys') }}, item_key)
),

passages as (
    select
        *,
        unnest(list_distinct([quote] || {{ sentences_of('quote') }})) as passage
    from points
),

trimmed as (
    select
        *,
        {{ without_lead_in('passage') }} as rest,
        if(rest = passage, passage, upper(rest[1]) || rest[2:]) as wording
    from passages
),

faults as (
    select list(sign) as fault_signs
    from {{ ref('point_signs') }}
    where is_fault
),

described as (
    select
        *,
        {{ signs_in_wording('wording') }} || [
            if(contains(lower(wording), item_name), 'names_item', null),
            if(contains(long_title, regexp_replace(lower(wording), '^we \w+ |[.。]$', '', 'g')), 'restates_title', null),
            if(passage = quote, 'whole_point', null)
        ] as own_signs
    from trimmed
),

-- The draft says what the brief said, unless that cannot stand beside a title.
signed as (
    select
        described.*,
        unnest(own_signs || [if(is_first and not list_has_any(own_signs, fault_signs), 'first_point', null)]) as sign
    from described
    cross join faults
),

scored as (
    select
        item_key,
        wording,
        is_chinese,
        point_rank,
        coalesce(sum(weight), 0) as score,
        list(sign order by sign) filter (sign is not null) as signs
    from signed
    left join {{ ref('point_signs') }} using (sign)
    group by item_key, wording, is_chinese, point_rank, passage
)

select
    item_key,
    row_number() over (partition by item_key order by score desc, point_rank asc, wording asc) as rank,
    if(list_contains(signs, 'first_person'), '“' || wording || '”', wording) as quote,
    is_chinese,
    score,
    signs
from scored
where score >= {{ increment_weight('least_point_score') }}
