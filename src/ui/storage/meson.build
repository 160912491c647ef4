ui_sources += files(
  'muster-backups-dialog.c',
  'muster-errand.c',
  'muster-file-actions.c',
  'muster-leave.c',
  'muster-recovery.c',
  'muster-save-banner.c',
)

ui_blueprints += files('muster-backups-dialog.blp')
