io_tests = [
  'backups',
  'bestiary',
  'campaign-file',
  'campaign-format',
  'crash',
  'journal',
  'limits',
  'chronicle',
  'format',
  'format-1',
  'foundry',
  'locale',
  'markup',
  'packs',
  'power-cut',
  'readers',
  'references',
  'reveal',
  'shapes',
  'sheet',
  'spells',
  'text',
]

unit_tests += [['io', io_tests, support_dep]]
benchmarks += [['io', ['bestiary', 'campaign', 'import'], support_dep]]

python = find_program('python3')
has_jsonschema = run_command(python, '-c', 'import jsonschema', check: false).returncode() == 0
test(
  'io-schema',
  has_jsonschema ? python : disabler(),
  args: files('test_schema.py'),
  suite: 'io',
)
