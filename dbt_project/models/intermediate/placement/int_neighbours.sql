{{ config(materialized='ephemeral') }}

with items as not materialized (
    select
        topic,
        item_key,
        axis,
        min(noted_until) as known_by
    from {{ ref('int_topic_mentions') }}
    group by all
),

holdings as (
    select
        holdings.*,
        named.title,
        named.words,
        min(valid_from) over (partition by topic) as first_valid_from
    from {{ ref('int_holdings') }} as holdings
    inner join {{ ref('int_entries_named') }} as named using (entry_id)
    where named.title is not null
),

item_words as (
    select
        item_key,
        list_distinct(flatten(list(words))) as words
    from {{ ref('int_mentions') }}
    inner join {{ ref('int_entries_named') }} using (entry_id)
    semi join items using (item_key)
    group by item_key
),

held_words as (
    select
        topic,
        valid_from,
        unnest(words) as word
    from holdings
),

telling_words as (
    select
        topic,
        valid_from,
        word,
        1 / count(*) as weight
    from held_words
    where
        word not in (
            select glossary.word from {{ ref('stg_words') }} as glossary
            where role = 'generic'
        )
    group by all
),

-- The document as it stood when the item was first seen, so that later edits leave old briefs as they were.
pairs as (
    select
        items.topic,
        items.item_key,
        holdings.item_key as neighbour_key,
        holdings.title,
        holdings.path,
        holdings.line,
        holdings.valid_from,
        holdings.is_filed_on_axis,
        unnest(list_append(list_intersect(item_words.words, holdings.words), '')) as word
    from items
    inner join item_words using (item_key)
    inner join holdings on items.topic = holdings.topic and items.axis = holdings.axis
    where
        holdings.item_key != items.item_key and items.known_by <= holdings.valid_to
        and (holdings.valid_from < items.known_by or holdings.valid_from = holdings.first_valid_from)
),

scored as (
    select
        topic,
        item_key,
        neighbour_key,
        title,
        path,
        line,
        is_filed_on_axis,
        round(coalesce(sum(weight), 0), 6) as closeness
    from pairs
    left join telling_words using (topic, valid_from, word)
    group by topic, item_key, neighbour_key, title, path, line, is_filed_on_axis
    qualify
        row_number()
            over (partition by topic, item_key, neighbour_key order by is_filed_on_axis desc, closeness desc, line asc)
        = 1
)

select
    topic,
    item_key,
    row_number()
        over (partition by topic, item_key order by is_filed_on_axis desc, closeness desc, line asc, path asc)
        as rank,
    neighbour_key,
    title,
    path,
    line
from scored
qualify rank <= 3
