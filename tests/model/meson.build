model_tests = [
  'armies',
  'countdown',
  'history',
]

unit_tests += [['model', model_tests, support_dep]]
