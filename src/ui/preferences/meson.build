ui_sources += files(
  'muster-preferences.c',
  'muster-shortcuts.c',
)

ui_blueprints += files('muster-preferences.blp')
