/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/squadron/muster-group.h"

G_BEGIN_DECLS

#define MUSTER_MAX_BUDGET 10000000

#define MUSTER_TYPE_SQUAD (muster_squad_get_type ())

G_DECLARE_FINAL_TYPE (MusterSquad, muster_squad, MUSTER, SQUAD, MusterObject)

/**
 * MusterSquad:
 * @name: what its player calls it; may be empty
 * @player: who commands it, or 0 for the GM
 * @faction: whose force it is, or 0 for a player's squad
 * @budget: its own XP, or 0 for the battle's (S4)
 * @sits_out: whether its player is absent and it stays out of the battle (S11)
 * @morale: a faction's score in this battle (M1)
 * @checks_morale: whether an allied faction makes checks, as the enemy always does (M1)
 * @groups: its #MusterGroup objects
 *
 * A player's squad, or all that one faction brings to a squadron battle.
 */
struct _MusterSquad
{
  MusterObject parent_instance;

  const char *const name;
  const MusterSide side;
  const MusterId player;
  const MusterId faction;
  const int budget;
  const gboolean sits_out;
  const int morale;
  const gboolean checks_morale;
  MusterList *const groups;
};

G_END_DECLS
