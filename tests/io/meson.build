io_tests = [
]

unit_tests += [['io', io_tests, support_dep]]
