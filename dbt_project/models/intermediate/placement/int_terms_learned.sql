with sections as (
    select * from {{ ref('int_sections') }}
    where is_current and is_learned and axis is not null
),

glossary as (
    select * from {{ ref('stg_words') }}
),

topics as (
    select
        topic,
        file_id
    from {{ ref('stg_files') }}
    where
        kind = 'living_doc' and is_current and is_read and topic not in ('readme', 'index')
        and topic not in (
            select shipped.topic from {{ ref('stg_terms') }} as shipped
            where topic_is_shipped
        )
),

texts as (
    select
        topics.topic,
        sections.axis,
        entries.entry_id,
        'entry' as place,
        entries.title as wording
    from topics
    inner join {{ ref('stg_entries') }} as entries using (file_id)
    left join sections on entries.file_id = sections.file_id and entries.section_line = sections.line
    where
        entries.title is not null
        and (sections.axis is not null or topics.topic not in (select filed.topic from sections as filed))
    union all
    select
        topic,
        axis,
        null,
        'heading',
        title
    from sections
    union all
    select
        topic,
        null,
        null,
        'name',
        topic as wording
    from topics
),

tokens as (
    select
        *,
        unnest(regexp_extract_all(lower(wording), '[a-z][a-z0-9]+|\p{Han}+')) as token
    from texts
),

pieces as (
    select
        * exclude (token),
        token as written
    from tokens
    where not regexp_matches(token, '^\p{Han}')
    union all
    select
        * exclude (token),
        substr(token, unnest(range(1, length(token))), 2)
    from tokens
    where regexp_matches(token, '^\p{Han}')
),

uses as (
    select
        topic,
        axis,
        entry_id,
        place,
        written,
        coalesce(means, stem) as word,
        role
    from (
        select
            *,
            trim({{ stemmed('written') }}) as stem
        from pieces
    )
    left join glossary on stem = glossary.word
    where role is null or role = 'synonym' or (role != 'common' and place = 'name')
),

sizes as (
    select
        topic,
        axis,
        count(entry_id) as n_on_axis,
        sum(n_on_axis) over (partition by topic) as n_in_topic
    from texts
    group by topic, axis
),

in_topic as (
    select
        topic,
        word,
        min(written) as written,
        count(distinct entry_id) as n_entries,
        count(distinct axis) filter (place = 'heading') as n_headings,
        bool_or(place = 'name') as names_the_topic
    from uses
    group by topic, word
),

spellings as (
    select
        in_topic.*,
        concat_ws('|', written, nullif(synonyms, '')) as term,
        n_in_topic,
        coalesce(n_entries / nullif(n_in_topic, 0), 0) as share
    from in_topic
    inner join (
        select distinct
            topic,
            n_in_topic
        from sizes
    ) using (topic)
    left join (
        select
            means as word,
            string_agg(distinct spelling, '|' order by spelling) as synonyms
        from (
            select
                means,
                unnest([glossary.word, means]) as spelling
            from glossary
            where role = 'synonym'
        )
        group by means
    ) using (word)
    where names_the_topic or n_headings > 0 or n_entries >= 3 or n_in_topic < 30
),

-- What the topic as a whole sounds like. No one word is enough, and rare words count only beside a common one.
topic_terms as (
    select
        topic,
        null as axis,
        term,
        case
            when names_the_topic then 0.7
            when n_headings > 0 and n_in_topic < 30 then 0.7
            else least(0.5, 5 * share)
        end as in_title,
        case when names_the_topic then 0.2 when share >= 0.1 then 0.1 else 0 end as in_body,
        names_the_topic or share >= 0.1 or (n_headings > 0 and n_in_topic < 30) as is_context,
        0 as axis_weight
    from spellings
),

-- What tells one axis from the others: its heading's words, and those that gather under it.
axis_terms as (
    select
        topic,
        axis,
        term,
        0 as in_title,
        0 as in_body,
        false as is_context,
        3 * bool_or(place = 'heading' and not names_the_topic)::integer / greatest(n_headings, 1)
        + coalesce(
            4
            * count(distinct entry_id)
            / nullif(n_on_axis, 0)
            * pow(count(distinct entry_id) / nullif(n_entries, 0), 2),
            0
        ) as axis_weight
    from uses
    inner join spellings using (topic, word)
    inner join sizes using (topic, axis)
    group by topic, axis, term, n_headings, n_on_axis, n_entries
    having axis_weight >= 0.3
)

select * from topic_terms
where in_title > 0
union all
select * from axis_terms
