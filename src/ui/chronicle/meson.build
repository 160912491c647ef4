ui_sources += files(
  'muster-chapter-card.c',
  'muster-chronicle-page.c',
)

ui_blueprints += files('muster-chronicle-page.blp')

ui_styles += files('chronicle.css')
