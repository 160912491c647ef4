ui_sources += files(
  'muster-new-battle.c',
  'muster-score-card.c',
  'muster-strength-chart.c',
  'muster-war-page.c',
  'muster-war-row.c',
  'muster-war-settings.c',
)

ui_blueprints += files(
  'muster-new-battle.blp',
  'muster-score-card.blp',
  'muster-side-settings.blp',
  'muster-strength-chart.blp',
  'muster-war-page.blp',
  'muster-war-row.blp',
  'muster-war-settings.blp',
)

ui_styles += files('war.css')
