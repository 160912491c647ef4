ui_sources += files(
  'muster-countdown-handouts.c',
  'muster-countdown-page.c',
  'muster-event-card.c',
  'muster-host-card.c',
  'muster-odds-card.c',
  'muster-plans.c',
  'muster-step-card.c',
  'muster-table-editor.c',
)

ui_blueprints += files(
  'muster-countdown-page.blp',
  'muster-event-card.blp',
  'muster-event-line-editor.blp',
  'muster-event-line.blp',
  'muster-host-card.blp',
  'muster-odds-card.blp',
  'muster-plans.blp',
  'muster-step-card.blp',
  'muster-table-editor.blp',
  'muster-task-row.blp',
)

ui_styles += files('countdown.css')
