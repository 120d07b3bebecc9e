-- The keys that other tables and users' files refer to. Every model's own key is tested in `dbt build`.
{% for mart, key in {
    'notes': 'path', 'items': 'item_key', 'item_identifiers': 'identifier', 'findings': 'finding_key'
}.items() %}
    select
        '{{ mart }}' as mart,
        {{ key }} as repeated_key
    from {{ ref(mart) }}
    group by {{ key }}
    having count(*) > 1
    {{ 'union all' if not loop.last }}
{% endfor %}
