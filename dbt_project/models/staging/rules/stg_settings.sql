select
    timezone,
    default_topic,
    topics,
    encoder_model
from {{ source('raw', 'settings') }}
