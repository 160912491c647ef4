ui_sources += files(
  'muster-handout-actions.c',
  'muster-handouts.c',
  'muster-pagination.c',
  'muster-printout.c',
)
