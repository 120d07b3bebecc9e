{{ config(materialized='table') }}
{% set counted = ['source', 'publisher', 'peer_reviewed', 'preprint', 'official', 'disputed', 'unverified_claim'] %}
{% set unverified, medium = 1, 2 %}

with running as (
    select
        item_key,
        changed_at as valid_from,
        lead(changed_at, 1, {{ forever() }}) over so_far as valid_to,
    {% for change in counted -%}
        sum(changes.n_{{ change }}) over so_far::integer as n_{{ change }}{{ ',' if not loop.last }}
    {% endfor %}
    from {{ ref('int_item_changes') }} as changes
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

cases as (
    select distinct
        evidence_held,
        n_sources,
        n_publishers
    from states
),

verified as (
    select distinct
        item_key,
        true as is_verified
    from {{ ref('int_corrections') }}
    where verified_until is not null
),

tiers as (
    select
        evidence_held,
        n_sources,
        n_publishers,
        coalesce(max(tier), {{ unverified }}) as earned_tier
    from cases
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
    case
        when is_doubted then {{ unverified }}
        when is_disputed then least(earned_tier, {{ medium }})
        when is_verified then greatest(earned_tier, {{ medium }})
        else earned_tier
    end as tier,
    {{ credibility_of('tier') }} as credibility
from states
inner join tiers using (evidence_held, n_sources, n_publishers)
left join verified using (item_key)
