model_sources = files(
  'core/muster-document.c',
  'core/muster-history.c',
  'core/muster-list.c',
  'core/muster-object.c',
  'core/muster-property-variant.c',
  'core/muster-property.c',
  'core/muster-record.c',

  'aftermath/muster-aftermath.c',
  'aftermath/muster-casualties.c',

  'armies/muster-army.c',
  'armies/muster-faction.c',
  'armies/muster-formation.c',
  'armies/muster-ledger.c',
  'armies/muster-troop.c',
  'armies/muster-unit.c',

  'countdown/muster-countdown-log.c',
  'countdown/muster-countdown.c',
  'countdown/muster-event-table.c',
  'countdown/muster-host.c',
  'countdown/muster-outlook.c',
  'countdown/muster-task.c',

  'statblock/muster-ability.c',
  'statblock/muster-quick-troop.c',
  'statblock/muster-statblock-adjust.c',
  'squadron/muster-condition.c',
  'squadron/muster-group.c',
  'squadron/muster-member.c',
  'squadron/muster-squad-check.c',
  'squadron/muster-squad-morale.c',
  'squadron/muster-squad.c',
  'squadron/muster-squadron-forces.c',
  'squadron/muster-squadron-harm.c',
  'squadron/muster-squadron-log.c',
  'squadron/muster-squadron-plan.c',
  'squadron/muster-squadron-turns.c',
  'squadron/muster-squadron-budget.c',
  'squadron/muster-squadron-fill.c',
  'squadron/muster-squadron-plan.c',
  'squadron/muster-standing-squad.c',
  'squadron/muster-squadron.c',
  'squadron/muster-turn.c',

  'statblock/muster-statblock-edit.c',
  'statblock/muster-statblock.c',
  'statblock/muster-strike.c',

  'war/muster-battle.c',
  'war/muster-log-entry.c',
  'war/muster-score-change.c',
  'war/muster-war-entry.c',
  'war/muster-war.c',

  'muster-campaign.c',
  'muster-custom-system.c',
  'muster-player.c',
)

# The headers whose enums a property table names. Their nicks are saved in files.
model_enums = gnome.mkenums_simple(
  'muster-enums',
  sources: files(
    '../rules/field/muster-echelon.h',
    '../rules/field/muster-unit-stats.h',
    '../rules/muster-counters.h',
    '../rules/muster-game-system.h',
    '../rules/muster-morale.h',
    '../rules/muster-squads.h',
    '../rules/muster-war-score.h',
    'armies/muster-faction.h',
    'countdown/muster-task.h',
    'squadron/muster-squadron.h',
    'armies/muster-ledger.h',
    'statblock/muster-ability.h',
    'statblock/muster-statblock.h',
    'war/muster-battle.h',
  ),
)

model_dep = declare_dependency(
  link_with: static_library('muster-model', model_sources, model_enums, dependencies: rules_dep),
  dependencies: rules_dep,
  sources: model_enums[1],
)
