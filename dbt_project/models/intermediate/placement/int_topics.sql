{{ config(materialized='table') }}

{# The first topic is always on, and keeps the axes that it ships with, since teams' files refer to their keys. #}
{% set first_topic = 'llm-infra' %}

with named as (
    select * from {{ ref('stg_topics_named') }}
),

terms as (
    select distinct
        topic,
        is_shipped
    from {{ ref('stg_terms') }}
    where kind != 'off'
),

documents as (
    select distinct topic from {{ ref('stg_files') }}
    where kind = 'living_doc' and is_current and is_read and topic not in ('readme', 'index')
),

shipped as (
    select topic from terms
    where is_shipped
),

asked_for as (
    select '{{ first_topic }}' as topic
    union
    select topic from named
    union
    select topic from documents
),

turned_on as (
    select topic from shipped semi join asked_for using (topic)
),

given as (
    select topic from terms
    where not is_shipped
    union
    select topic from {{ ref('stg_axes') }}
    where not is_shipped
),

topics as (
    select topic from turned_on
    union
    select topic from documents
    union
    select topic from given
)

select
    topic,
    topic in (select turned_on.topic from turned_on) as uses_shipped_rules,
    topic in (select documents.topic from documents) as has_document,
    topic != '{{ first_topic }}' as takes_headings_as_axes
from topics
