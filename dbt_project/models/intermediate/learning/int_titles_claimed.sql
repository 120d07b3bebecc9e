with weights as (
    select * from {{ ref('stg_placement_weights') }}
),

examples as materialized (
    select
        topic,
        title_key
    from {{ ref('int_examples_given') }}
    where rule != 'heading'
),

without_shipped_terms as (
    select topic from {{ ref('int_topics') }}
    where not uses_shipped_rules
),

own as (
    select
        *,
        count(*) over (partition by topic) as n_examples
    from examples
    semi join without_shipped_terms using (topic)
),

-- A part of a wider topic, as speculative decoding is of llm-infra, is no rival of it. Nor is a topic its own rival.
related as (
    select
        own.topic,
        others.topic as other_topic
    from own
    inner join examples as others using (title_key)
    cross join weights
    group by own.topic, others.topic
    having count(*) >= any_value(weights.related_share * n_examples)
),

claims as (
    select
        without_shipped_terms.topic,
        examples.topic as other_topic,
        title_key
    from without_shipped_terms
    cross join examples
)

select distinct
    topic,
    title_key
from claims
anti join related using (topic, other_topic)
