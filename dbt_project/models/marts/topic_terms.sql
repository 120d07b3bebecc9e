with axes as (
    select
        topic,
        axis,
        unnest(term_axes) as term_axis
    from {{ ref('int_topic_axes') }}
),

phrases as (
    select * from {{ ref('int_phrases') }}
),

-- A learned word is shown as the topic's examples most often spell it.
spellings as (
    select
        topic,
        word,
        written,
        count(*) as n_uses
    from {{ ref('int_examples') }}
    inner join {{ ref('int_title_words') }} using (title_key)
    group by topic, word, written
    qualify row_number() over (partition by topic, word order by n_uses desc, written asc) = 1
),

other_spellings as (
    select
        word,
        min(written) as written
    from {{ ref('int_title_words') }}
    group by word
),

learned as (
    select * from {{ ref('int_word_weights') }}
    union all by name
    select * from {{ ref('int_axis_word_weights') }}
)

select distinct
    phrases.topic,
    axes.axis,
    phrases.term,
    phrases.kind,
    phrases.axis_weight::double as weight,
    case when phrases.is_shipped then 'shipped' else 'given' end as origin
from phrases
left join axes on phrases.topic = axes.topic and phrases.axis = axes.term_axis
union all
select
    topic,
    axis,
    coalesce(spellings.written, other_spellings.written),
    case when axis is not null then 'axis_word' when weight > 0 then 'topic_word' else 'against_word' end,
    weight::double,
    'learned'
from learned
inner join other_spellings using (word)
left join spellings using (topic, word)
