with repeated as (
    select naming_id from {{ ref('int_namings_gathered') }}
    where n_entries >= {{ threshold('template_days') }}
),

entries as not materialized (
    select
        named.*,
        author,
        coalesce(own_day, day) as day,
        shape in ('item', 'row') as is_in_list
    from {{ ref('int_entries_named') }} as named
    inner join {{ ref('stg_files') }} using (file_id)
    where kind = 'note'
),

fresh_sections as (
    select
        file_id,
        coalesce(section_line, 0) as section_line,
        min(line) as first_line,
        max(line) as last_line,
        bool_or(is_in_list) as has_list
    from entries
    anti join repeated using (naming_id)
    group by all
),

fresh_notes as (
    select
        file_id,
        min(first_line) as first_line,
        max(last_line) as last_line
    from fresh_sections
    group by file_id
),

-- A paper, a model, or a repository under its own name is an entry however often it is listed.
repeats as (
    select
        naming_id,
        author,
        day,
        entries.line not between notes.first_line and notes.last_line as is_at_an_end,
        is_in_list and coalesce(sections.has_list, false) as is_listed_with_news
    from entries
    semi join repeated using (naming_id)
    inner join fresh_notes as notes on entries.file_id = notes.file_id
    left join fresh_sections as sections
        on entries.file_id = sections.file_id and coalesce(entries.section_line, 0) = sections.section_line
    where
        coalesce({{ strength_of('identifier') }} > {{ strength_of("'hf:'") }}, true)
        and not regexp_full_match(coalesce(title, ''), '[\w.-]+ ?/ ?[\w.-]+')
        and not coalesce(ends_with(slug, short_name), false)
),

-- A header or a footer stands before or after all that is new in a note, in every note that has it.
fixtures as (
    select naming_id
    from repeats
    group by naming_id, author
    having
        count(distinct day) >= {{ threshold('template_days') }}
        and bool_and(is_at_an_end and not is_listed_with_news)
)

select distinct naming_id from fixtures
