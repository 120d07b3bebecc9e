select
    timezone,
    default_topic
from {{ source('raw', 'settings') }}
