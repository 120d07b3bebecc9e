with tallies as (
    select
        entries.file_id,
        count(*) as n_entries,
        count(guessing.rule) as n_guessed,
        min(entries.line) filter (where guessing.rule is not null) as line
    from {{ ref('stg_entries') }} as entries
    left join {{ ref('guessing_rules') }} as guessing using (rule)
    where entries.shape != 'prose'
    group by entries.file_id
)

select
    'guessed_entries:' || files.path as finding_key,
    'guessed_entries' as rule,
    files.path,
    tallies.line,
    tallies.n_guessed || ' / ' || tallies.n_entries as detail,
    files.noted_at as opened_at
from tallies
inner join {{ ref('stg_files') }} as files using (file_id)
where
    tallies.n_guessed >= {{ finding_threshold('guessed_entries') }}
    and tallies.n_guessed >= tallies.n_entries * {{ finding_threshold('guessed_share') }}
