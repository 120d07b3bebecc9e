netnew:
  target: standalone
  outputs:
    # netnew's own commands, which extract first and publish afterwards.
    managed:
      type: duckdb
      # Only an attached database can do without a write-ahead log, which a large build spends a fifth of its time on.
      path: ":memory:"
      attach:
        - {path: build.duckdb, alias: build, options: {recovery_mode: no_wal_writes}}
      database: build
      threads: 3
      config_options:
        <<: &options
          memory_limit: "{{ env_var('NETNEW_MEMORY_LIMIT', '2GB') }}"  # past it, DuckDB spills to disk
          preserve_insertion_order: false
          checkpoint_threshold: 1GB  # one checkpoint, at the end
        fsync_mode: none  # a copy that fails is thrown away, and netnew syncs the one that it publishes
      settings:
        search_path: build.main
        # Most tables are rewritten at every build, and compressing their text takes half as long as computing it.
        # Trying the last four takes time too, and saves no room. Among config_options, DuckDB ignores this setting.
        disabled_compression_methods: fsst,dict_fsst,zstd,alp,alprd,rle,roaring
    # A bare `dbt build`: the plugin extracts NETNEW_KB, or the example, into a warehouse in this folder.
    standalone:
      type: duckdb
      path: netnew.duckdb
      threads: 3
      config_options: *options
      plugins:
        - module: netnew.warehouse.building.dbt_plugin
