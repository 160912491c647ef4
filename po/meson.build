catalogues = i18n.gettext(
  meson.project_name(),
  preset: 'glib',
  # Line numbers and other comments would change the catalogues with every edit of the code.
  args: ['--add-location=file', '--add-comments=Translators'],
)[0]

alias_target('translations', catalogues)

foreach language : fs.read('LINGUAS').split()
  test(
    'po-' + language,
    find_program('msgfmt'),
    args: ['--check', '--output-file=/dev/null', files(language + '.po')],
    suite: 'po',
  )
endforeach
