/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#include "rules/muster-dice.h"
#include "rules/muster-game-system.h"

G_BEGIN_DECLS

/**
 * MusterHouseRules:
 * @panic_desertion: percent of a panicked faction's survivors who desert (M7)
 * @retreat_desertion: the same after an orderly retreat (M7)
 * @countdown_losses: percent of its heads that an army loses per point its counter fell (W6)
 * @flat_damage: whether a hit on the field always costs 1 STR (F2)
 */
typedef struct
{
  int panic_desertion;
  int retreat_desertion;
  int countdown_losses;
  gboolean flat_damage;
} MusterHouseRules;

#define MUSTER_DEFAULT_PANIC_DESERTION 25
#define MUSTER_DEFAULT_COUNTDOWN_LOSSES 5

#define MUSTER_TYPE_RULES (muster_rules_get_type ())

/**
 * MusterRules:
 *
 * The service that answers every question of rule for one campaign. It carries the game system,
 * the house rules and the dice; each section of the rules has its own header beside this one.
 */
G_DECLARE_FINAL_TYPE (MusterRules, muster_rules, MUSTER, RULES, GObject)

/**
 * muster_rules_new:
 *
 * Returns: (transfer full): Pathfinder 2e, with the standard house rules and dice of seed 0
 */
MusterRules *muster_rules_new (void);

/**
 * muster_rules_get_system:
 *
 * Returns: (transfer none): the game system, valid until the next is set
 */
const MusterGameSystem *muster_rules_get_system (MusterRules *self);

/**
 * muster_rules_set_system:
 * @system: (transfer none): a stock system, or a custom one that muster_game_system_validate()
 * takes
 */
void muster_rules_set_system (MusterRules *self, const MusterGameSystem *system);

/**
 * muster_rules_get_house_rules:
 *
 * Returns: (transfer none): the house rules
 */
const MusterHouseRules *muster_rules_get_house_rules (MusterRules *self);
void muster_rules_set_house_rules (MusterRules *self, const MusterHouseRules *house_rules);

MusterDice muster_rules_get_dice (MusterRules *self);
void muster_rules_set_dice (MusterRules *self, MusterDice dice);

/**
 * muster_rules_script_dice:
 * @faces: (array length=n_faces): what the next dice will show
 *
 * Queues faces that come up before the seeded dice are used again.
 */
void muster_rules_script_dice (MusterRules *self, const int *faces, guint n_faces);

/**
 * muster_rules_roll_die:
 *
 * Returns: the next scripted or seeded face, from 1 to @sides
 */
int muster_rules_roll_die (MusterRules *self, int sides);

/**
 * muster_rules_roll:
 *
 * Returns: @request, answered by the scripted or seeded dice
 */
MusterRoll muster_rules_roll (MusterRules *self, const MusterRollRequest *request);

G_END_DECLS
