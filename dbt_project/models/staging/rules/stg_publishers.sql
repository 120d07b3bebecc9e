select
    regexp_replace(lower(alias), '^(https?://)?(www\.)?|/$|\s', '', 'g') as alias,
    min(role) as role,
    min(lower(coalesce(publisher, alias))) as publisher
from ({{ overridden_seed('publishers', ['alias'], ['alias', 'role', 'publisher']) }})
where role != 'off'
group by 1
