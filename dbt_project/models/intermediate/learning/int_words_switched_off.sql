{{ config(materialized='table') }}

with spellings as (
    select
        topic,
        trim(unnest(string_split(lower(term), '|'))) as written
    from {{ ref('stg_terms') }}
    where kind = 'off'
),

stems as (
    select
        topic,
        trim({{ stemmed('written') }}) as stem
    from spellings
    where not contains(written, ' ')
)

select distinct
    topic,
    {{ learned_form('coalesce(glossary.means, stem)') }} as word
from stems
left join {{ ref('stg_words') }} as glossary on stems.stem = glossary.word
