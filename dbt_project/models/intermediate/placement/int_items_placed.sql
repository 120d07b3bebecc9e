with subjects as (
    select * from {{ ref('int_mentions') }}
    where is_current and kind != 'queue'
),

placed as (
    select
        item_key,
        kind,
        turn,
        topic,
        relevance,
        axes
    from subjects
    inner join {{ ref('int_entries_placed') }} using (entry_id)
),

n_reports as (
    select
        item_key,
        count(distinct day) as n_days
    from subjects
    semi join placed using (item_key)
    where is_report
    group by item_key
),

-- The entry that speaks most of the topic decides. For an item described on many days, one stray blurb does not.
deciding as (
    select
        item_key,
        topic,
        relevance,
        axes
    from placed
    left join n_reports using (item_key)
    qualify
        row_number() over (partition by item_key, topic order by relevance desc, turn asc)
        = 1 + greatest(coalesce(n_days, 0) - 4, 0) // 3
),

categories as (
    select distinct
        item_key,
        {{ name_key('category') }} as category
    from subjects
    inner join {{ ref('stg_entries') }} using (entry_id)
    -- arXiv's own classes, such as cs.CL, say nothing of a team's topics.
    where kind = 'card' and not regexp_matches(category, '^[a-z-]+\.[A-Za-z]{2}\b')
),

axes as (
    select * from {{ ref('int_topic_axes') }}
),

filed_under as (
    select distinct
        item_key,
        topic,
        case when category != {{ name_key('topic') }} then axis end as axis
    from categories
    inner join axes on category in ({{ name_key('topic') }}, {{ name_key('axis') }})
),

held as (
    select
        item_key,
        sections.topic,
        min(sections.axis) as axis
    from subjects
    inner join {{ ref('stg_entries') }} as entries using (entry_id, file_id)
    inner join
        {{ ref('int_sections') }} as sections
        on entries.file_id = sections.file_id and entries.section_line = sections.line
    where kind = 'living_doc' and sections.axis is not null
    group by all
),

votes as (
    select
        item_key,
        topic,
        relevance,
        axes
    from deciding
    union all
    select
        item_key,
        topic,
        2,
        case when axis is not null then [{ 'axis': axis, 'score': 10, 'terms': ['card category'] }] end
    from filed_under
    union all
    select
        item_key,
        topic,
        2,
        [{ 'axis': axis, 'score': 10, 'terms': ['living document'] }]
    from held
)

select
    item_key,
    topic,
    sum(votes.relevance) - case
        when
            item_key in (select categories.item_key from categories)
            and item_key not in (select filed_under.item_key from filed_under)
            then 1.2
        else 0
    end as relevance,
    flatten(list(axes)) as axes
from votes
group by item_key, topic
