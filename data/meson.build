datadir = get_option('datadir')
identity = {'APP_ID': app_id, 'APP_PATH': app_path, 'DEVELOPER_ID': fs.stem(app_id)}

subdir('icons')

# Software centres fetch screenshots from the web, so without an address they are commented out.
screenshots_url = get_option('screenshots_url')
screenshots = {
  'SCREENSHOTS_URL': screenshots_url,
  'SCREENSHOTS_START': screenshots_url == '' ? '<!--' : '',
  'SCREENSHOTS_END': screenshots_url == '' ? '-->' : '',
}

# Each template gets the app ID, then its translations: [template, installed suffix, type, folder].
translated = {}
foreach file : [
  ['muster.desktop.in.in', '.desktop', 'desktop', 'applications'],
  ['muster.metainfo.xml.in.in', '.metainfo.xml', 'xml', 'metainfo'],
  ['muster.mime.xml.in.in', '.xml', 'xml', 'mime/packages'],
]
  translated += {
    file[3]: i18n.merge_file(
      input: configure_file(
        input: file[0],
        output: '@BASENAME@',
        configuration: identity + screenshots,
      ),
      output: app_id + file[1],
      type: file[2],
      po_dir: meson.project_source_root() / 'po',
      install: true,
      install_dir: datadir / file[3],
    ),
  }
endforeach

schema = configure_file(
  input: 'muster.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: identity,
  install_dir: datadir / 'glib-2.0/schemas',
)

# For running uninstalled. gnome.compile_schemas() would look in the source folder.
compile_schemas = find_program('glib-compile-schemas')
compiled_schemas = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [compile_schemas, '--strict', '@OUTDIR@'],
  build_by_default: true,
)

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)

metainfo_with_screenshots = configure_file(
  input: 'muster.metainfo.xml.in.in',
  output: 'with-screenshots.metainfo.xml',
  configuration: identity + {
    'SCREENSHOTS_URL': 'https://example.org',
    'SCREENSHOTS_START': '',
    'SCREENSHOTS_END': '',
  },
)

# Muster has no home page to name.
validate_metainfo = ['validate', '--no-net', '--override=url-homepage-missing=info']
validators = {
  'desktop': ['desktop-file-validate', [translated['applications']]],
  'metainfo': ['appstreamcli', [validate_metainfo, translated['metainfo']]],
  'metainfo-screenshots': ['appstreamcli', [validate_metainfo, metainfo_with_screenshots]],
  'mime': ['xmllint', ['--noout', translated['mime/packages']]],
  'schema': ['glib-compile-schemas', ['--strict', '--dry-run', meson.current_build_dir()]],
}
foreach name, validator : validators
  program = find_program(validator[0], required: false, disabler: true)
  test('data-' + name, program, args: validator[1], suite: 'data')
endforeach
