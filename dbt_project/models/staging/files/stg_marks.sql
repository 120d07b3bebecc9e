select * from {{ ref('stg_flags') }}
