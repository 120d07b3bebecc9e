with namings as not materialized (
    select * from {{ ref('int_namings') }}
),

-- An entry that gives a DOI or a page beside its arXiv id says that they are one paper.
by_entry as (
    select
        second_identifier as handle,
        min(namings.handle) as merged_into,
        'second_identifier' as rule,
        min(namings.handle) as detail
    from namings
    where second_identifier is not null
    group by second_identifier
    having count(distinct namings.handle) = 1
),

-- `owner/name` with no link is that repository or model.
by_slug as (
    select
        child.handle,
        min(parent.handle) as merged_into,
        'owner_and_name' as rule,
        parent.slug as detail
    from namings as child
    inner join namings as parent on child.short_name = parent.slug
    where starts_with(child.handle, 'name:') and not starts_with(parent.handle, 'name:') and not child.is_event
    group by child.handle, parent.slug
    having count(distinct parent.handle) = 1
)

{% for matches, reason in [
    ('by_entry', 'same_entry'),
    (ref('int_matches_by_title'), 'same_title'),
    ('by_slug', 'short_name'),
    (ref('int_matches_by_short_name'), 'short_name')
] -%}
    select
        handle,
        merged_into,
        '{{ reason }}' as reason,
        rule,
        detail,
        {{ loop.index }} as preference
    from {{ matches }}
    {{ 'union all' if not loop.last }}
{% endfor %}
