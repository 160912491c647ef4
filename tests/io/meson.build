io_tests = [
  'bestiary',
  'foundry-export',
  'markup',
  'readers',
  'sheet',
]

unit_tests += [['io', io_tests, support_dep]]
benchmarks += [['io', ['bestiary', 'import'], support_dep]]
