test_env = environment(
  {
    'G_DEBUG': 'gc-friendly,fatal-warnings',
    'G_TEST_BUILDDIR': meson.current_build_dir(),
    'G_TEST_SRCDIR': meson.current_source_dir(),
    'GIO_USE_VFS': 'local',
    'GSETTINGS_BACKEND': 'memory',
    'LANGUAGE': '',
    'LC_ALL': 'C.UTF-8',
    'MUSTER_LOCALEDIR': meson.project_build_root() / 'po',
  },
)

# Each folder adds [folder, names, dependency]: test-NAME.c there becomes the test FOLDER-NAME,
# and bench-NAME.c the benchmark FOLDER-NAME. A fourth item is a program that the tests run.
unit_tests = []
benchmarks = []

subdir('support')
subdir('rules')
subdir('model')
subdir('io')
subdir('cli')
subdir('fuzz')
subdir('ui')
subdir('e2e')

foreach group : unit_tests
  foreach name : group[1]
    test(
      group[0] + '-' + name,
      executable(
        'test-@0@-@1@'.format(group[0], name),
        group[0] / 'test-' + name + '.c',
        dependencies: group[2],
      ),
      env: test_env,
      depends: [catalogues, group.get(3, [])],
      protocol: 'tap',
      suite: group[0],
      timeout: 180,
    )
  endforeach
endforeach

# These need a display, so they run on the private desktop and with the end-to-end tests.
foreach name : ['secrets', 'view']
  test(
    'ui-' + name,
    python,
    args: [in_private_world, executable('test-ui-' + name, f'ui/test-@name@.c', dependencies: [ui_dep, support_dep])],
    env: {'MUSTER_E2E_BUILD': meson.project_build_root()},
    priority: 1,
    suite: 'e2e',
    timeout: 300,
  )
endforeach

foreach group : benchmarks
  foreach name : group[1]
    program = executable(
      'bench-@0@-@1@'.format(group[0], name),
      group[0] / 'bench-' + name + '.c',
      dependencies: group[2],
    )

    if group[0] == 'ui'
      benchmark(
        'ui-' + name,
        python,
        args: [in_private_world, program],
        depends: [compiled_schemas, empty_window],
        env: {'MUSTER_E2E_BUILD': meson.project_build_root()},
        timeout: 600,
      )
    else
      benchmark(group[0] + '-' + name, program, env: test_env, timeout: 600)
    endif
  endforeach
endforeach
