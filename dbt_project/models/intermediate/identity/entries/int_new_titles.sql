with titles as (
    select distinct title from {{ ref('stg_entries') }}
    where shape != 'prose' and title is not null and {{ is_unprocessed() }}
)

select
    title,
    {{ bare_title('title') }} as bare,
    {{ name_key('bare') }} as name,
    {{ word_count('bare') }} as n_words,
    {{ title_head('bare') }} as head,
    {{ name_key('head') }} as short_name,
    {{ word_count('head') }} as n_short_words,
    {{ is_coined('head') }} as is_coined,
    regexp_matches(bare, '\p{Han}') as is_chinese,
    regexp_matches(bare, '[?？]\W*$') as is_question
from titles
