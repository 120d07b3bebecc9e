select
    identifier,
    item_key,
    merged_into,
    merge_reason,
    merge_detail,
    merge_rule
from {{ ref('int_item_identifiers') }}
