-- Where an earlier release took several links for one, its name goes to the one that most entries are about.
with uses as (
    select
        former_identifier,
        identifier,
        count(*) filter (role = 'subject') as n_entries
    from {{ ref('stg_links') }}
    where former_identifier is not null
    group by former_identifier, identifier
)

select
    former_identifier,
    arg_min(identifier, (-n_entries, identifier)) as identifier
from uses
group by former_identifier
