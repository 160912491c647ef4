# A topic joins a section of the index with <link type="guide" xref="index#SECTION"/>.
help_pages = [
  'advice.page',
  'armies-aftermath.page',
  'armies-roster.page',
  'backups.page',
  'bestiary.page',
  'calendar.page',
  'characters.page',
  'chronicle.page',
  'conditions.page',
  'countdown-rules.page',
  'countdown.page',
  'export.page',
  'field-after.page',
  'field-automatic.page',
  'field-battle.page',
  'field-keys.page',
  'field-rules.page',
  'field-rulings.page',
  'fight.page',
  'figures.page',
  'first-war.page',
  'formations.page',
  'foundry-forces.page',
  'glossary.page',
  'handouts.page',
  'import.page',
  'index.page',
  'ledger.page',
  'map.page',
  'morale.page',
  'nested-battles.page',
  'next-session.page',
  'paste.page',
  'player-display.page',
  'saving.page',
  'scale.page',
  'secrets.page',
  'settings.page',
  'squad-builder.page',
  'squad-odds.page',
  'squad-rules.page',
  'squadron-automatic.page',
  'volleys.page',
  'war-score.page',
]

gnome.yelp(meson.project_name(), sources: help_pages)

yelp_check = find_program('yelp-check', required: false, disabler: true)
foreach check : ['validate', 'links', 'ids', 'orphans']
  test('help-' + check, yelp_check, args: [check, meson.current_source_dir() / 'C'], suite: 'help')
endforeach
