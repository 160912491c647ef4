unit_tests += [['ui', ['statblock-text'], ui_dep]]
benchmarks += [['ui', ['bestiary', 'map'], ui_dep]]
