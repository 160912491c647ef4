# Each folder adds its C files, Blueprint templates and style sheets. Templates and style sheets
# become resources under their base names, so no two may share one. Templates are compressed, since
# reading a few would bring the pages of all the others into memory.
ui_sources = []
ui_blueprints = []
ui_styles = []

subdir('widgets')
subdir('view')
subdir('statblock')
subdir('creatures')
subdir('rulings')
subdir('map')
subdir('handouts')
subdir('aftermath')
subdir('battle')
subdir('display')
subdir('bestiary')
subdir('armies')
subdir('builder')
subdir('fight')
subdir('countdown')
subdir('field')
subdir('chronicle')
subdir('war')
subdir('theatre')
subdir('preferences')
subdir('workspace')
subdir('shell')

blueprint_compiler = find_program('blueprint-compiler', version: '>= 0.16')
templates = []
resource_entries = []

foreach blueprint : ui_blueprints
  template = fs.stem(blueprint) + '.ui'
  templates += custom_target(
    input: blueprint,
    output: template,
    command: [blueprint_compiler, 'compile', '--output', '@OUTPUT@', '@INPUT@'],
  )
  resource_entries += f'<file compressed="true">@template@</file>'
endforeach

style_imports = []
foreach style : ui_styles
  name = fs.name(style)
  path = fs.relative_to(style, meson.current_source_dir())
  resource_entries += f'<file alias="@name@">@path@</file>'
  style_imports += f'@import "@name@";'
endforeach

configure_file(
  input: 'style.css.in',
  output: 'style.css',
  configuration: {'IMPORTS': '\n'.join(style_imports)},
)

ui_resources = gnome.compile_resources(
  'muster-ui',
  configure_file(
    input: 'ui.gresource.xml.in',
    output: '@BASENAME@',
    configuration: {'APP_PATH': app_path, 'ENTRIES': '\n    '.join(resource_entries)},
  ),
  c_name: 'muster_ui',
  dependencies: templates,
  source_dir: [meson.current_build_dir(), meson.current_source_dir(), meson.project_source_root() / 'data'],
)

ui_deps = [io_dep, gtk_dep, adwaita_dep]

# Whole, since nothing names the resources.
ui_dep = declare_dependency(
  link_whole: static_library(
    'muster-ui',
    ui_sources,
    ui_resources[0],
    icon_resources[0],
    # GLib's idiom casts a typed function to GDestroyNotify, and the window calls some itself.
    c_args: cc.get_supported_arguments('-fno-sanitize=function'),
    c_pch: 'pch/muster-pch.h',
    # Where clang-tidy, which cannot read the compiled header, finds its source.
    include_directories: 'pch',
    dependencies: ui_deps,
  ),
  dependencies: ui_deps,
)

muster_exe = executable(
  'muster',
  'main.c',
  c_args: '-DSCHEMADIR="@0@"'.format(get_option('prefix') / datadir / 'glib-2.0/schemas'),
  dependencies: ui_dep,
  install: true,
)
