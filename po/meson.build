catalogues = i18n.gettext(
  meson.project_name(),
  preset: 'glib',
  # Line numbers and other comments would change the catalogues with every edit of the code.
  args: ['--add-location=file', '--add-comments=Translators'],
)[0]

alias_target('translations', catalogues)
