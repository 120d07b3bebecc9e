select item_key
from {{ ref('items') }}
where n_sources not between 1 and greatest(n_authors, 1)
