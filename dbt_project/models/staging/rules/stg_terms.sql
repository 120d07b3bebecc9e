with terms as (
    {{ overridden_seed('terms', ['topic', 'term'], ['topic', 'axis', 'term', 'kind', 'weight']) }}
),

given as (
    select (lower(topic), lower(term)) as term_key from {{ source('raw', 'team_terms') }}
)

select
    lower(topic) as topic,
    axis,
    term,
    coalesce(kind, 'specific') as kind,
    weight::double as axis_weight,
    (lower(topic), lower(term)) not in (select given.term_key from given) as is_shipped
from terms
