ui_sources += files(
  'muster-aftermath-bar.c',
  'muster-aftermath-dialog.c',
)

ui_blueprints += files(
  'muster-aftermath-bar.blp',
  'muster-aftermath-dialog.blp',
  'muster-casualty-row.blp',
)

ui_styles += files('aftermath.css')
