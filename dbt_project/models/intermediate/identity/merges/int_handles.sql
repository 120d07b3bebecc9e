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

split_off as (
    select unnest(split_off) as handle from {{ ref('stg_corrections') }}
)

select
    handle,
    row_number() over (order by min(strength), min(first_day), handle) as seniority,
    min(strength) as strength,
    handle in (select split_off.handle from split_off) as is_split_off
from uses
group by handle
