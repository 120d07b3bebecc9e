{{ config(materialized='table_function', parameters=['last_day']) }}

{{ weekly_trends('last_day::date - 6 - (7 * ((last_day::date - day) // 7))::integer', 'last_day::date') }}
