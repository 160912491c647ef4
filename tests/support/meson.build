support_sources = files(
  'muster-bench-campaign.c',
  'muster-bench.c',
  'muster-fight-fixture.c',
  'muster-random-countdown.c',
  'muster-random-edits.c',
  'muster-random-field.c',
  'muster-random-squadron.c',
  'muster-random-war.c',
  'muster-reference.c',
  'muster-secrets.c',
  'muster-spell-projection.c',
  'muster-test-import.c',
  'muster-test-pack.c',
  'muster-test-storage.c',
  'muster-test.c',
)

support_dep = declare_dependency(
  link_with: static_library(
    'muster-test',
    support_sources,
    c_args: '-DEXAMPLE_PATH="@0@"'.format(meson.project_source_root() / 'data/example.muster'),
    dependencies: io_dep,
  ),
  dependencies: io_dep,
  include_directories: '.',
)
