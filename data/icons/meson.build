icon_resources = gnome.compile_resources(
  'muster-icons',
  configure_file(input: 'icons.gresource.xml.in', output: '@BASENAME@', configuration: identity),
  c_name: 'muster_icons',
)

install_data(
  'scalable/apps/muster.svg',
  rename: app_id + '.svg',
  install_dir: datadir / 'icons/hicolor/scalable/apps',
)
install_data(
  'scalable/apps/muster-symbolic.svg',
  rename: app_id + '-symbolic.svg',
  install_dir: datadir / 'icons/hicolor/symbolic/apps',
)
