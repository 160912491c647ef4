model_tests = [
  'history',
]

unit_tests += [['model', model_tests, support_dep]]
