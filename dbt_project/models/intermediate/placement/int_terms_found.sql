{# A bare name, such as a repository's, says nothing by itself: the opening of its text says what the thing is. #}
{% set bare_name = '^[!-~]+( [!-~]+)?$' %}
{% set description_size = 100 %}

with entries as (
    select distinct
        title,
        other_title,
        body
    from {{ ref('stg_entries') }}
    where shape != 'prose' and {{ is_unprocessed() }}
),

phrases as (
    select * from {{ ref('int_phrases') }}
),

texts as materialized (
    select
        hash(title, other_title, body) as text_id,
        concat_ws(' ', title, other_title, {{ name_parts('title') }}) as titles,
        {{ spaced_words('titles') }} as title_words,
        title_words || {{ spaced_words(without_denials('body')) }} as all_words,  -- noqa: PRS
        length(title_words) + if(regexp_matches(title, '{{ bare_name }}'), {{ description_size }}, 0) as description_end
    from entries
),

-- An entry is searched for a phrase only if it holds the probe: a long word, or a character, that few others share.
needles as materialized (
    select distinct on (needle)
        needle,
        probe
    from phrases, unnest(regexp_extract_all(needle, '[a-z0-9.]+|[^ ]')) as pieces (probe)
    order by least(strlen(probe), 5) desc, count(*) over (partition by probe) asc, probe asc
),

tokens as (
    select
        text_id,
        unnest(string_split(all_words, ' ')) as probe
    from texts
    union all
    select
        text_id,
        unnest(string_split(all_words, ''))
    from texts
    where strlen(all_words) > length(all_words)  -- it has more than ASCII
),

probes as (
    select distinct
        text_id,
        probe
    from tokens
    semi join needles using (probe)
),

-- The places are 1 for the title, 2 for the description and 3 for the rest of the body.
found as materialized (
    select
        text_id,
        needle,
        case
            when contains(title_words, needle) then 1
            when instr(all_words, needle) <= description_end then 2
            else 3
        end as place
    from probes
    inner join needles using (probe)
    inner join texts using (text_id)
    where contains(all_words, needle)
),

found_parts as (
    select
        text_id,
        term_id,
        part,
        n_parts,
        min(place) as best_place,
        arg_min(phrase, (place, -length(phrase), phrase)) as phrase
    from found
    inner join phrases using (needle)
    group by all
)

select
    text_id,
    term_id,
    ['title', 'description', 'body'][max(best_place)] as place,
    concat_ws(' + ', arg_min(phrase, part), case when count(*) > 1 then arg_max(phrase, part) end) as wording
from found_parts
group by text_id, term_id, n_parts
having count(*) = n_parts
