model_tests = [
  'armies',
  'countdown',
  'history',
  'statblock',
  'statblock-edit',
  'war',
]

unit_tests += [['model', model_tests, support_dep]]
