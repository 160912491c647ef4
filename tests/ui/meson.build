unit_tests += [['ui', ['statblock-text'], ui_dep]]
benchmarks += [['ui', ['bestiary'], ui_dep]]
benchmarks += [['ui', ['map'], ui_dep]]
