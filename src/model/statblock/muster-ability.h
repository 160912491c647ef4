/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/muster-object.h"

G_BEGIN_DECLS

#define MUSTER_MAX_ACTIONS 3

/**
 * MusterAbilityKind:
 * @MUSTER_ABILITY_SPELLS: a spell list, whose text gives its DC and then a line for each rank
 *
 * How an ability is used.
 */
typedef enum
{
  MUSTER_ABILITY_PASSIVE,
  MUSTER_ABILITY_ACTION,
  MUSTER_ABILITY_BONUS_ACTION,
  MUSTER_ABILITY_FREE_ACTION,
  MUSTER_ABILITY_REACTION,
  MUSTER_ABILITY_LEGENDARY,
  MUSTER_ABILITY_LAIR,
  MUSTER_ABILITY_SPELLS,
} MusterAbilityKind;

#define MUSTER_TYPE_ABILITY (muster_ability_get_type ())

G_DECLARE_FINAL_TYPE (MusterAbility, muster_ability, MUSTER, ABILITY, MusterObject)

/**
 * MusterAbility:
 * @actions: how many Pathfinder actions it takes, or 0
 * @traits: what a book puts in brackets, such as "fire, primal" or "Recharge 5–6"
 * @text: plain text, with a line for each paragraph; it may be empty
 *
 * Something that a creature is or does, other than a #MusterStrike.
 */
struct _MusterAbility
{
  MusterObject parent_instance;

  const char *const name;
  const MusterAbilityKind kind;
  const int actions;
  const char *const traits;
  const char *const text;
};

const char *muster_ability_kind_get_label (MusterAbilityKind kind);

G_END_DECLS
