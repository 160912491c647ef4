cli_test_dep = declare_dependency(
  link_with: static_library('muster-run-cli', 'muster-run-cli.c', dependencies: json_dep),
  dependencies: json_dep,
)

cli_tests = [
  'check',
  'cost',
  'forecast',
  'import',
  'locale',
  'odds',
  'report',
  'usage',
]

unit_tests += [['cli', cli_tests, cli_test_dep, muster_cli]]
