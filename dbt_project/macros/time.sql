{# Days are cut in the knowledge base's zone, whatever the zone of the client that reads them. #}

{% macro day_of(moment) -%}
    timezone((select settings.timezone from {{ ref('stg_settings') }} as settings), {{ moment }})::date
{%- endmacro %}

{% macro start_of(day) -%}
    timezone((select settings.timezone from {{ ref('stg_settings') }} as settings), ({{ day }})::timestamp)
{%- endmacro %}

{# Ends of time that every client can hold; many cannot hold infinity. #}
{% macro always() -%} timestamptz '1900-01-01 00:00:00+00' {%- endmacro %}

{% macro forever() -%} timestamptz '9000-01-01 00:00:00+00' {%- endmacro %}

{# "Now" is the end of the newest day with notes, so that the same files always give the same marts. #}
{% macro horizon() -%}
    (select max(days.ends_at) from {{ ref('int_days') }} as days)
{%- endmacro %}
