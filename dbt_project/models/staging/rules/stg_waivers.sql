select distinct
    lower(finding_key) as pattern,
    lower(split_part(finding_key, ':', 1)) as rule,
    regexp_replace(finding_key, '^[^:]*:', '') as identifier
from {{ source('raw', 'team_waivers') }}
