io_sources = files(
  'muster-campaign-format.c',
  'muster-json.c',
)

io_deps = [model_dep, json_dep]

io_dep = declare_dependency(
  link_with: static_library('muster-io', io_sources, dependencies: io_deps),
  dependencies: io_deps,
)
