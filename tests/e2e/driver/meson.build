# The programs that the app starts load it too, and they have no sanitizer's runtime.
probe = shared_module(
  'probe',
  'probe.c',
  c_args: '-fno-sanitize=all',
  dependencies: [adwaita_dep, x11_dep, dependency('x11'), dependency('dl')],
  override_options: ['b_sanitize=none'],
)
