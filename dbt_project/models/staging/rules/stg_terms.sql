with terms as (
    {{ overridden_seed('terms', ['topic', 'term'], ['topic', 'axis', 'term', 'kind', 'weight']) }}
),

kinds as (
    select * from {{ ref('term_kinds') }}
)

select
    lower(terms.topic) as topic,
    terms.axis,
    terms.term,
    coalesce(terms.kind, 'specific') as kind,
    kinds.in_title,
    kinds.in_body,
    kinds.without_context,
    coalesce(terms.weight::double, kinds.axis_weight, 0) as axis_weight,
    terms.topic in (select shipped.topic from {{ ref('terms') }} as shipped) as topic_is_shipped
from terms
left join kinds on coalesce(terms.kind, 'specific') = kinds.kind
