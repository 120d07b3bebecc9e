netnew:
  target: standalone
  outputs:
    # A bare `dbt build`: the plugin extracts NETNEW_KB, or the example, into a warehouse in this folder.
    standalone:
      type: duckdb
      path: netnew.duckdb
      threads: 2
      plugins:
        - module: netnew.warehouse.dbt_plugin
    # netnew's own commands, which extract first and publish afterwards.
    managed:
      type: duckdb
      path: "{{ env_var('NETNEW_BUILD_DB', 'build.duckdb') }}"
      threads: 2
