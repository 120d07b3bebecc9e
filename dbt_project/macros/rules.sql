{# A seed's rows and the team's, where the team's replace any with the same key, and its last row wins. #}
{% macro overridden_seed(name, key, columns) -%}
    select {{ columns | join(', ') }}
    from (
        select {{ columns | join(', ') }}, -1 as position from {{ ref(name) }}
        union all
        select {{ columns | join(', ') }}, position from {{ source('raw', 'team_' ~ name) }}
    )
    qualify position = max(position) over (partition by {% for column in key %}lower({{ column }}::text){{ ', ' if not loop.last }}{% endfor %})
{%- endmacro %}

{# A waiver gives a finding's key, a pattern such as `duplicate_card:*`, or the rule and any identifier of the item. #}
{% macro is_waived(finding) -%}
    exists (
        select 1
        from {{ ref('stg_waivers') }} as waivers
        left join {{ ref('int_item_identifiers') }} as known on waivers.identifier = known.identifier
        where
            lower({{ finding }}.finding_key) = waivers.pattern
            or lower({{ finding }}.finding_key) glob waivers.pattern
            or ({{ finding }}.rule = waivers.rule and {{ finding }}.item_key = known.item_key)
    )
{%- endmacro %}

{% macro credibility_of(tier) -%}
    (['unverified', 'medium', 'high', 'very_high'])[{{ tier }}]
{%- endmacro %}
