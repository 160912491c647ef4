rules_tests = [
  'countdown',
  'countdown-odds',
  'dice',
  'game-system',
  'morale',
  'squads',
  'war-score',
]

unit_tests += [['rules', rules_tests, rules_dep]]
benchmarks += [['rules', ['countdown-odds'], rules_dep]]

field_fixtures_dep = declare_dependency(
  link_with: static_library('field-fixtures', 'muster-field-fixtures.c', dependencies: rules_dep),
  dependencies: rules_dep,
)
benchmarks += [['rules', ['commander', 'forecast'], field_fixtures_dep]]
