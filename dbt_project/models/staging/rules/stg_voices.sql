select
    lower(author) as author,
    lower(arg_max(voice, position)) as voice
from {{ source('raw', 'team_voices') }}
group by 1
