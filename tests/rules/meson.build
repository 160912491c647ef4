unit_tests += [['rules', [], rules_dep]]
