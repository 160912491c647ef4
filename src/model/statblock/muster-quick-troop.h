/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/statblock/muster-statblock.h"

G_BEGIN_DECLS

/**
 * MusterRole:
 *
 * What a quick troop does in a battle.
 */
typedef enum
{
  MUSTER_ROLE_SHIELD_INFANTRY,
  MUSTER_ROLE_SKIRMISHER,
  MUSTER_ROLE_ARCHER,
  MUSTER_ROLE_CAVALRY,
  MUSTER_ROLE_HEALER,
  MUSTER_ROLE_BATTLE_MAGE,
  MUSTER_ROLE_SCOUNDREL,
  MUSTER_ROLE_ARTILLERY,
  MUSTER_ROLE_WAR_BEAST,
  MUSTER_ROLE_UNDEAD_THRALL,
} MusterRole;

#define MUSTER_N_ROLES (MUSTER_ROLE_UNDEAD_THRALL + 1)

const char *muster_role_get_label (MusterRole role);

/**
 * muster_role_get_summary:
 *
 * Returns: (transfer none): a few translated words on how it fights
 */
const char *muster_role_get_summary (MusterRole role);

/**
 * muster_quick_troop_new:
 * @level: a level, or in 5e a challenge rating
 *
 * Returns: (transfer full): a playable statblock from the typical figures, shaded by @role, named
 *   after it and worded in the user's language
 */
MusterStatblock *muster_quick_troop_new (MusterFamily family, MusterRole role, double level);

G_END_DECLS
