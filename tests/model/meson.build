model_tests = [
  'armies',
  'history',
]

unit_tests += [['model', model_tests, support_dep]]
