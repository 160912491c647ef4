rules_sources = files(
  'muster-dice.c',
  'muster-error.c',
  'muster-game-system.c',
  'muster-rules.c',
)

rules_deps = [gio_dep, math_dep]

rules_dep = declare_dependency(
  link_with: static_library(
    'muster-rules',
    rules_sources,
    dependencies: rules_deps,
    include_directories: includes,
  ),
  dependencies: rules_deps,
  include_directories: includes,
)
