ui_sources += files(
  'muster-badge.c',
  'muster-battle-menu.c',
  'muster-binding.c',
  'muster-chart.c',
  'muster-children.c',
  'muster-common.c',
  'muster-creature-filters.c',
  'muster-entry-details.c',
  'muster-levels.c',
  'muster-log-view.c',
  'muster-meter.c',
  'muster-page-controls.c',
  'muster-page.c',
  'muster-pips.c',
  'muster-roll-entry.c',
  'muster-stepper.c',
  'muster-unit-symbol.c',
  'muster-view.c',
  'muster-widgets.c',
)

ui_blueprints += files(
  'muster-battle-menu.blp',
  'muster-creature-filters.blp',
  'muster-entry-details.blp',
  'muster-log-row.blp',
  'muster-page-controls.blp',
  'muster-roll-entry.blp',
  'muster-stepper.blp',
)

ui_styles += files('common.css')
