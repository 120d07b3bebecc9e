{#
    A few titles cannot show all of a topic's words. So the titles that look most like them are guessed to be examples
    too, and lend their words. Each round starts again from the given examples, so a wrong guess can be taken back.
#}
{% set n_rounds = 2 %}

with weights as (
    select * from {{ ref('stg_placement_weights') }}
),

given as materialized (
    select
        *,
        1.0 as certainty
    from {{ ref('int_examples_given') }}
),

dropped as (
    select
        topic,
        item_key as title_key
    from {{ ref('int_items_voted') }}
    where is_dropped
),

claimed as materialized (
    select * from {{ ref('int_titles_claimed') }}
),

without_shipped_terms as (
    select topic from {{ ref('int_topics') }}
    where not uses_shipped_rules
),

-- Shipped terms or a long document give examples enough.
examples_0 as materialized (
    select given.* from given
    semi join without_shipped_terms using (topic)
    cross join weights
    qualify count(*) over (partition by topic) < weights.enough_examples
),

{% for round in range(n_rounds) %}
    sizes_{{ round }} as materialized (
        {{ topic_sizes('examples_' ~ round) }}
    ),

    word_weights_{{ round }} as (
        {{ word_weights('examples_' ~ round, 'sizes_' ~ round) }}
    ),

    scores_{{ round }} as (
        {{ title_scores('examples_' ~ round, 'sizes_' ~ round, 'word_weights_' ~ round, 'claimed') }}
    ),

    guesses_{{ round }} as (
        select
            topic,
            title_key,
            'guess' as rule,
            least((score - guess_from_score) / (guess_sure_score - guess_from_score), 1)::decimal(9, 3) as certainty,
            (certainty * guess_weight)::decimal(9, 4) as weight
        from scores_{{ round }}
        anti join given using (topic, title_key)
        anti join dropped using (topic, title_key)
        cross join weights
        where score > guess_from_score
    ),

    {% if not loop.last %}
        examples_{{ round + 1 }} as materialized (
            select * from examples_0
            union all by name
            select * from guesses_{{ round }}
        ),
    {% endif %}
{% endfor %}

guesses as materialized (
    select * from guesses_{{ n_rounds - 1 }}
),

filed as (
    select * from examples_0
    where axis is not null
),

axis_weights as (
    {{ class_word_weights('filed', 'axis') }}
),

leanings as (
    select
        topic,
        title_key,
        axis,
        sum(axis_weights.weight) as evidence
    from guesses
    inner join {{ ref('int_title_words') }} using (title_key)
    inner join axis_weights using (topic, word)
    group by all
),

-- A guess whose words clearly favour one axis lends them to that axis too.
guessed_axes as (
    select
        topic,
        title_key,
        arg_max(axis, evidence) as axis
    from leanings
    cross join weights
    group by topic, title_key
    having max(evidence) - coalesce(max(evidence, 2)[2], 0) > any_value(weights.guess_axis_lead)
)

select * from guesses
left join guessed_axes using (topic, title_key)
