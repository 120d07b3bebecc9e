select
    path,
    digest,
    observed_at,
    commit_sha,
    position
from {{ source('history', 'living_versions') }}
