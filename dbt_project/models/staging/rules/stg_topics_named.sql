select distinct unnest(list_append(string_split(topics, ','), lower(default_topic))) as topic
from {{ source('raw', 'settings') }}
