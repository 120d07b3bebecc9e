{# The select list that sums up rows of the increment, for a day or for any window. #}
{% macro increment_tallies() -%}
    count(*) filter (status = 'net_new' and fit = 'core') as n_net_new,
    count(*) filter (status = 'net_new' and fit = 'adjacent') as n_adjacent,
    count(*) filter (status = 'carried') as n_carried,
    count(*) filter (status = 'anchored') as n_anchored,
    count(*) filter (priority = 'high') as n_high_priority,
    count(*) filter (priority in ('high', 'medium', 'low')) as n_ready,
    count(*) filter (priority = 'hold') as n_on_hold,
    n_ready >= 5 or (n_ready >= 3 and n_high_priority >= 1) as warrants_new_version
{%- endmacro %}
