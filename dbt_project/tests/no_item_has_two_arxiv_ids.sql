select item_key
from {{ ref('item_identifiers') }}
where starts_with(identifier, 'arxiv:')
group by item_key
having count(*) > 1
