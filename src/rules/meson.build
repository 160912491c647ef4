rules_sources = files(
  'muster-countdown-odds.c',
  'muster-counters.c',
  'muster-dice.c',
  'muster-error.c',
  'muster-event-die.c',
  'muster-game-system.c',
  'muster-morale.c',
  'muster-rules.c',
  'muster-squads.c',
  'muster-war-score.c',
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
