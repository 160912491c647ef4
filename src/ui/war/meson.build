ui_sources += files(
  'muster-entry-marks.c',
  'muster-first-step.c',
  'muster-loose-end-row.c',
  'muster-new-battle.c',
  'muster-next-session.c',
  'muster-result-buttons.c',
  'muster-score-card.c',
  'muster-strength-chart.c',
  'muster-war-chance.c',
  'muster-war-page.c',
  'muster-war-row.c',
  'muster-war-settings.c',
)

ui_blueprints += files(
  'muster-coming-row.blp',
  'muster-entry-marks.blp',
  'muster-first-step.blp',
  'muster-loose-end-row.blp',
  'muster-new-battle.blp',
  'muster-next-session.blp',
  'muster-result-buttons.blp',
  'muster-score-card.blp',
  'muster-side-settings.blp',
  'muster-strength-chart.blp',
  'muster-war-chance.blp',
  'muster-war-page.blp',
  'muster-war-row.blp',
  'muster-war-settings.blp',
)

ui_styles += files('war.css')
