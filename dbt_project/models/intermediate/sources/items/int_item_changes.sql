{% set kinds_of_evidence = ['peer_reviewed', 'preprint', 'official'] %}

-- A digest that disputes an item brings no evidence for it.
with reports as (
    select
        item_key,
        noted_at,
        publishers,
        not starts_with(handle, 'entry:') as is_what_it_links_to,  -- a reviewer who split it off said otherwise
        is_peer_reviewed,
        is_preprint,
        is_official
    from {{ ref('int_mentions') }}
    inner join {{ ref('int_entries_sourced') }} using (entry_id)
    where is_listed and (is_report or not is_disputed)
),

challenges as (
    select * from {{ ref('int_challenges') }}
),

firsts as (
    select
        item_key,
        {%- for evidence in kinds_of_evidence %}
            min(noted_at) filter (is_{{ evidence }} and is_what_it_links_to) as {{ evidence }},
        {%- endfor %}
        min(noted_at) as listed
    from reports
    group by item_key
),

publishers as (
    select
        item_key,
        noted_at,
        unnest(publishers) as publisher
    from reports
),

changes as (
    select
        item_key,
        unnest([listed, {{ kinds_of_evidence | join(', ') }}]) as changed_at,
        unnest({{ ['listed'] + kinds_of_evidence }}) as change,
        1 as step
    from firsts
    union all
    select
        item_key,
        noted_at,
        'source',
        1
    from {{ ref('int_mentions_counted') }}
    where counts_as_source
    union all
    select
        item_key,
        min(noted_at),
        'publisher',
        1
    from publishers
    group by item_key, publisher
    union all
    select
        item_key,
        unnest([opened_at, closed_at]),
        rule,
        unnest([1, -1])
    from challenges
)

select
    {%- for change in ['source', 'publisher', 'disputed', 'unverified_claim'] + kinds_of_evidence %}
        sum(case when change = '{{ change }}' then step else 0 end)::integer as n_{{ change }},
    {%- endfor %}
    item_key,
    changed_at
from changes
where changed_at < {{ forever() }}
group by item_key, changed_at
