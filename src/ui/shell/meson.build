ui_sources += files(
  'muster-application.c',
  'muster-backups-dialog.c',
  'muster-file-actions.c',
  'muster-focus-guard.c',
  'muster-leave.c',
  'muster-new-campaign.c',
  'muster-recents.c',
  'muster-recovery.c',
  'muster-save-banner.c',
  'muster-shared-widgets.c',
  'muster-welcome.c',
  'muster-window-actions.c',
  'muster-window.c',
)

ui_blueprints += files(
  'muster-backups-dialog.blp',
  'muster-new-campaign.blp',
  'muster-welcome.blp',
  'muster-window.blp',
)
