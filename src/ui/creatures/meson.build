ui_sources += files(
  'muster-catalog.c',
  'muster-creature-filters.c',
  'muster-creature-picker.c',
  'muster-creature-row.c',
)

ui_blueprints += files(
  'muster-creature-filters.blp',
  'muster-creature-picker.blp',
  'muster-creature-row.blp',
  'muster-filters-form.blp',
)

ui_styles += files('creatures.css')
