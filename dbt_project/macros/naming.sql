{# Views and functions name no database, so that they still work once the file is renamed, copied or attached. #}

{% macro ref(name) %}
    {{- return(builtins.ref(name).include(database=false)) -}}
{% endmacro %}

{% macro source(source_name, table_name) %}
    {{- return(builtins.source(source_name, table_name).include(database=false)) -}}
{% endmacro %}

{% macro generate_schema_name(custom_schema_name, node) -%}
    {{ custom_schema_name or target.schema }}
{%- endmacro %}
