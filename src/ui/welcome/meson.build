ui_sources += files(
  'muster-campaign-settings.c',
  'muster-new-campaign.c',
  'muster-recents.c',
  'muster-system-row.c',
  'muster-welcome.c',
)

ui_blueprints += files(
  'muster-campaign-settings.blp',
  'muster-new-campaign.blp',
  'muster-player-row.blp',
  'muster-welcome.blp',
)
