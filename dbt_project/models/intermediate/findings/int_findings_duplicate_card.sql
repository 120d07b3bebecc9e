select
    'duplicate_card:' || arg_min(handle, card_number) as finding_key,
    'duplicate_card' as rule,
    item_key,
    min(path) filter (card_number = 2) as path,
    min(line) filter (card_number = 2) as line,
    min(path) filter (card_number = 1) as detail,
    min(noted_at) filter (card_number = 2) as opened_at
from {{ ref('int_cards') }}
group by item_key
having count(*) > 1
