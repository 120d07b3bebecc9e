{% set key = ['evidence', 'min_sources', 'min_publishers'] %}

select
    evidence,
    min_sources::double as min_sources,
    min_publishers::double as min_publishers,
    list_position(['unverified', 'medium', 'high', 'very_high'], credibility) as tier
from ({{ overridden_seed('credibility_tiers', key, key + ['credibility']) }})
