io_tests = [
  'backups',
  'bestiary',
  'campaign-file',
  'campaign-format',
  'crash',
  'import-limits',
  'journal',
  'chronicle',
  'foundry',
  'markup',
  'readers',
  'sheet',
]

unit_tests += [['io', io_tests, support_dep]]
benchmarks += [['io', ['bestiary', 'campaign', 'import'], support_dep]]
