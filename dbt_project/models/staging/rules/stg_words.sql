select
    trim({{ stemmed('word') }}) as word,
    min(role) as role,
    min(trim({{ stemmed('coalesce(means, word)') }})) as means
from ({{ overridden_seed('words', ['word'], ['word', 'role', 'means']) }})
where role != 'off'
group by 1
