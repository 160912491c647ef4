ui_sources += files(
  'muster-binding.c',
  'muster-children.c',
  'muster-delete.c',
  'muster-notes-dialog.c',
  'muster-notes.c',
  'muster-page-controls.c',
  'muster-page.c',
  'muster-popups.c',
  'muster-reveal-button.c',
  'muster-secrets-list.c',
  'muster-undo.c',
  'muster-view.c',
)

ui_blueprints += files(
  'muster-notes-dialog.blp',
  'muster-page-controls.blp',
  'muster-secret-row.blp',
  'muster-secrets-list.blp',
)
