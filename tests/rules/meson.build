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
