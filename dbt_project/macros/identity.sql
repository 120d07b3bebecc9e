{# 1 for the strongest kind of identifier. #}
{% macro strength_of(identifier) -%}
    list_position(['arxiv', 'doi', 'cve', 'ietf', 'hf', 'github', 'url', 'name'], split_part({{ identifier }}, ':', 1))
{%- endmacro %}

{% macro is_paper(identifier) -%}
    (starts_with({{ identifier }}, 'arxiv:') or starts_with({{ identifier }}, 'doi:'))
{%- endmacro %}

{# The body of a recursive CTE `name (anchor, root)`, over `merges (anchor, merged_into)`, which is a forest. #}
{% macro follow_to_root(name, merges) -%}
    select anchor, merged_into as root
    from {{ merges }}
    where merged_into not in (select anchor from {{ merges }})
    union all
    select child.anchor, parent.root
    from {{ merges }} as child
    inner join {{ name }} as parent on child.merged_into = parent.anchor
{%- endmacro %}
