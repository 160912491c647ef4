model_tests = [
  'armies',
  'countdown',
  'history',
  'statblock-edit',
]

unit_tests += [['model', model_tests, support_dep]]
