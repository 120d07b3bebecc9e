select
    lower(marker) as marker,
    meaning
from ({{ overridden_seed('markers', ['marker'], ['marker', 'meaning']) }})
