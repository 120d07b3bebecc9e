{{ config(materialized='table') }}
{% set counted = ['source', 'publisher', 'peer_reviewed', 'preprint', 'official', 'disputed', 'unverified_claim'] %}

with reports as (
    select
        item_key,
        noted_at,
        publishers,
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

first_evidence as (
    select
        item_key,
        min(noted_at) as listed_at,
        min(noted_at) filter (is_peer_reviewed) as peer_reviewed_at,
        min(noted_at) filter (is_preprint) as preprint_at,
        min(noted_at) filter (is_official) as official_at
    from reports
    group by item_key
),

changes as (
    select
        item_key,
        listed_at as changed_at,
        'listed' as change,
        1 as step
    from first_evidence
    {% for evidence in ['peer_reviewed', 'preprint', 'official'] %}
        union all
        select
            item_key,
            {{ evidence }}_at,
            '{{ evidence }}',
            1
        from first_evidence
        where {{ evidence }}_at is not null
    {% endfor %}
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
    from (
        select
            item_key,
            noted_at,
            unnest(publishers) as publisher
        from reports
    )
    group by item_key, publisher
    union all
    select
        item_key,
        opened_at,
        rule,
        1
    from challenges
    union all
    select
        item_key,
        closed_at,
        rule,
        -1
    from challenges
    where closed_at < {{ forever() }}
),

running as (
    select
        item_key,
        changed_at as valid_from,
        lead(changed_at, 1, {{ forever() }}) over so_far as valid_to,
    {% for change in counted -%}
        sum(sum(case when change = '{{ change }}' then step else 0 end)) over so_far::integer
            as n_{{ change }}{{ ',' if not loop.last }}
    {% endfor %}
    from changes
    group by item_key, changed_at
    window so_far as (partition by item_key order by changed_at)
),

states as (
    select
        item_key,
        valid_from,
        valid_to,
        greatest(n_source, 1) as n_sources,
        n_publisher as n_publishers,
        n_disputed > 0 as is_disputed,
        n_unverified_claim > 0 as is_doubted,
        -- Every kind of evidence held, strongest first. The best tier among them applies, so more never lowers it.
        list_where(
            ['peer_reviewed', 'preprint', 'official', 'several_publishers', 'one_publisher', 'none'],
            [n_peer_reviewed > 0, n_preprint > 0, n_official > 0, n_publisher > 1, n_publisher > 0, true]
        ) as evidence_held
    from running
),

tiers as (
    select
        evidence_held,
        n_sources,
        n_publishers,
        coalesce(max(tier), 1) as earned_tier
    from (
        select distinct
            evidence_held,
            n_sources,
            n_publishers
        from states
    )
    left join {{ ref('stg_credibility_tiers') }}
        on list_contains(evidence_held, evidence) and n_sources >= min_sources and n_publishers >= min_publishers
    group by all
)

select
    item_key,
    valid_from,
    valid_to,
    n_sources,
    n_publishers,
    evidence_held[1] as evidence,
    is_disputed,
    is_doubted,
    case when is_doubted then 1 when is_disputed then least(earned_tier, 2) else earned_tier end as tier,
    {{ credibility_of('tier') }} as credibility
from states
inner join tiers using (evidence_held, n_sources, n_publishers)
