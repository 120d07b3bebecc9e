with corrections as (
    select
        *,
        try_cast(replace(verified_until, '/', '-') as timestamp) as local_time,
        regexp_matches(verified_until, ':\d\d(?:\.\d+)? ?(?:Z|[+-]\d[\d:]*)$') as states_its_zone
    from {{ source('raw', 'team_corrections') }}
)

select
    position,
    identifier,
    lower(topic) as topic,
    decision,
    set_axis,
    same_as,
    string_split_regex(split, '\s+') as split_off,
    comment,
    case
        when verified_until is null then case when decision = 'verified' then {{ forever() }} end
        when states_its_zone then try_cast(verified_until as timestamptz)
        when contains(verified_until, ':') then {{ start_of('local_time') }}
        else {{ start_of('local_time::date + 1') }} - interval 1 microsecond
    end as verified_until
from corrections
