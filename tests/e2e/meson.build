# test_first_war.py is listed as 'first-war', and becomes the test e2e-first-war.
e2e_tests = [
  'armies',
  'bestiary',
  'builder',
  'chronicle',
  'countdown',
  'display',
  'every-screen',
  'field',
  'first-war',
  'fight',
  'from-nothing',
  'help',
  'import',
  'killed',
  'logout',
  'long-war',
  'never-lost',
  'nested',
  'prefix',
  'quitting',
  'reveal',
  'rulings',
  'screen-reader',
  'season',
  'volley',
  'war',
]

# test_every_screen.py takes each of walks/NAME.py too, as the test e2e-walk-NAME.
walks = ['armies', 'field', 'squadron', 'storage', 'theatre', 'war']

x11_dep = dependency('gtk4-x11', required: false)
python = find_program('python3')

missing = x11_dep.found() ? [] : ['gtk4-x11']
foreach tool : ['Xvfb', 'dbus-daemon', 'import', 'xclip', 'xdotool']
  if not find_program(tool, required: false).found()
    missing += tool
  endif
endforeach
# It stands for PyGObject and at-spi2-core, which the driver uses directly.
if run_command(python, '-c', 'import pyatspi', check: false).returncode() != 0
  missing += 'pyatspi'
endif

if missing.length() == 0
  subdir('driver')
  plant_secrets = executable('plant-secrets', 'plant-secrets.c', dependencies: support_dep)
else
  skip = 'print("Skipped for want of @0@"); raise SystemExit(77)'.format(', '.join(missing))
  message('End-to-end tests will be skipped for want of', ', '.join(missing))
endif

in_private_world = missing.length() == 0 ? files('in_private_world.py') : ['-c', skip]

app_parts = [muster_exe, muster_cli, compiled_schemas, catalogues]
foreach folder, file : translated
  app_parts += file
endforeach

commands = {}
foreach name : e2e_tests
  commands += {name: files('test_@0@.py'.format(name.underscorify()))}
endforeach
foreach name : walks
  commands += {'walk-' + name: [commands['every-screen'], name]}
endforeach

foreach name, command : commands
  test(
    'e2e-' + name,
    python,
    args: missing.length() == 0 ? command : ['-c', skip],
    depends: missing.length() == 0 ? [probe, plant_secrets, app_parts] : [],
    env: {'MUSTER_E2E_BUILD': meson.project_build_root()},
    # The longest tests start first, so that none is left to run alone at the end.
    priority: name.startswith('walk-') ? 2 : 1,
    suite: 'e2e',
    timeout: 900,
  )
endforeach

# These need the bundle of ./dev flatpak --stand-in, and so run only when they are asked for.
add_test_setup('usual', exclude_suites: 'flatpak', is_default: true)
add_test_setup('flatpak')

with_own_run = ['--map-root-user', '--mount', 'sh', '-c', 'mount -t tmpfs run /run && exec "$0" "$@"']

if missing.length() == 0
  foreach name, script : {'first-war': 'test_first_war.py', 'sandbox': 'test_flatpak.py'}
    test(
      'flatpak-' + name,
      find_program('unshare', required: false, disabler: true),
      args: [with_own_run, python.full_path(), files(script)],
      depends: probe,
      env: {'MUSTER_E2E_BUILD': meson.project_build_root(), 'MUSTER_E2E_FLATPAK': '1'},
      priority: 3,
      suite: 'flatpak',
      timeout: 900,
    )
  endforeach
endif
