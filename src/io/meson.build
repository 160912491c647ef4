io_sources = files(
  'bestiary/muster-bestiary-entry.c',
  'bestiary/muster-bestiary-query.c',
  'bestiary/muster-bestiary-store.c',
  'bestiary/muster-bestiary.c',

  'muster-campaign-format.c',
  'muster-json.c',
)

io_deps = [model_dep, csv_dep, json_dep, sqlite_dep]

io_dep = declare_dependency(
  link_with: static_library('muster-io', io_sources, dependencies: io_deps),
  dependencies: io_deps,
)
