select
    trim({{ stemmed('word') }}) as word,
    min(role) as role,
    min(trim({{ stemmed('coalesce(means, word)') }})) as means,
    min(lower(coalesce(means, word))) as means_in_full
from ({{ overridden_seed('words', ['word'], ['word', 'role', 'means']) }})
where role != 'off'
group by 1
