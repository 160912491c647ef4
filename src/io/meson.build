io_sources = files(
  'bestiary/muster-bestiary-entry.c',
  'bestiary/muster-bestiary-query.c',
  'bestiary/muster-bestiary-store.c',
  'bestiary/muster-bestiary-writer.c',
  'bestiary/muster-bestiary.c',

  'import/muster-5e-actor.c',
  'import/muster-5e-enrich.c',
  'import/muster-5e.c',
  'import/muster-column.c',
  'import/muster-export.c',
  'import/muster-formula.c',
  'import/muster-html.c',
  'import/muster-import-json.c',
  'import/muster-import-report.c',
  'import/muster-import-source.c',
  'import/muster-import.c',
  'import/muster-markup.c',
  'import/muster-node.c',
  'import/muster-pf2e-items.c',
  'import/muster-phrase.c',
  'import/muster-reader-foundry-5e.c',
  'import/muster-reader-foundry-pf2e.c',
  'import/muster-reader-listed-5e.c',
  'import/muster-reader.c',
  'import/muster-sheet-row.c',
  'import/muster-sheet.c',

  'report/muster-chapter.c',
  'report/muster-chronicle-html.c',
  'report/muster-chronicle-markdown.c',
  'report/muster-chronicle.c',
  'report/muster-forces.c',
  'report/muster-teller-countdown.c',
  'report/muster-teller-field.c',
  'report/muster-teller-squadron.c',
  'report/muster-teller.c',

  'muster-campaign-file.c',
  'muster-campaign-format.c',
  'muster-escape.c',
  'muster-json-object.c',
  'muster-json.c',

  'storage/muster-backups.c',
  'storage/muster-bestiary-backups.c',
  'storage/muster-campaign-store.c',
  'storage/muster-disk.c',
  'storage/muster-journal.c',
  'storage/muster-shelf.c',
  'storage/muster-transfer.c',
)

io_sources += gnome.compile_resources(
  'muster-import-resources',
  'import/import.gresource.xml',
  source_dir: 'import',
  c_name: 'muster_import',
)

io_sources += gnome.compile_resources(
  'muster-report-resources',
  'report/report.gresource.xml',
  source_dir: 'report',
  c_name: 'muster_report',
)

io_deps = [model_dep, csv_dep, json_dep, sqlite_dep]

io_dep = declare_dependency(
  link_with: static_library('muster-io', io_sources, dependencies: io_deps),
  dependencies: io_deps,
)
