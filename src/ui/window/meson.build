ui_sources += files(
  'muster-focus-guard.c',
  'muster-pages.c',
  'muster-sidebar.c',
  'muster-trail.c',
  'muster-window.c',
  'muster-workspace.c',
)

ui_blueprints += files(
  'muster-sidebar-row.blp',
  'muster-sidebar.blp',
  'muster-trail-link.blp',
  'muster-trail.blp',
  'muster-window.blp',
)

ui_styles += files('window.css')
