with per_rule as (
    select
        file_id,
        rule,
        count(*) as n_entries,
        min(line) as line
    from {{ ref('stg_entries') }}
    where shape != 'prose'
    group by file_id, rule
),

judged as (
    select
        per_rule.*,
        sum(per_rule.n_entries) over (partition by per_rule.file_id) as n_in_note,
        -- Authors repeat themselves, so an entry that is written like none of several others is a guess too.
        guessing.rule is not null
        or (per_rule.n_entries = 1 and n_in_note >= {{ finding_threshold('entries_for_a_habit') }}) as is_a_guess
    from per_rule
    left join {{ ref('guessing_rules') }} as guessing using (rule)
),

tallies as (
    select
        file_id,
        sum(n_entries) as n_entries,
        sum(n_entries) filter (where is_a_guess) as n_guessed,
        min(line) filter (where is_a_guess) as line
    from judged
    group by file_id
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
    tallies.n_guessed >= least(tallies.n_entries, {{ finding_threshold('guessed_entries') }})
    and tallies.n_guessed >= tallies.n_entries * {{ finding_threshold('guessed_share') }}
