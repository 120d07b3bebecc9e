{{ config(materialized='ephemeral') }}

with namings as not materialized (
    select * from {{ ref('int_namings') }}
),

uses as (
    select
        handle,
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
),

named_in_splits as (
    select unnest(split_off) as written from {{ ref('stg_corrections') }}
),

split_off as (
    select coalesce(former.identifier, written) as handle
    from named_in_splits
    left join {{ ref('int_former_identifiers') }} as former
        on written = former.former_identifier and written not in (select uses.handle from uses)
)

select
    handle,
    row_number() over (order by min(strength), min(first_day), handle) as seniority,
    min(strength) as strength,
    handle in (select split_off.handle from split_off) as is_split_off
from uses
group by handle
