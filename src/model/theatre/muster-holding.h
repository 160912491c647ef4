/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/theatre/muster-theatre.h"
#include "model/war/muster-schedule.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_HOLDING (muster_holding_get_type ())

G_DECLARE_FINAL_TYPE (MusterHolding, muster_holding, MUSTER, HOLDING, MusterObject)

/**
 * MusterHolding:
 * @faction: who holds @place from @day on, or 0 for nobody
 * @name: that faction's, at the time
 * @battle: the battle that handed it over, whose day and secrecy it follows
 * @result: the result of @battle that it depends on; none for a change by the GM's hand
 * @is_first: whether it is how the place began, and so stands for all earlier days too
 * @is_secret: whether a change by hand has yet to be revealed (G4)
 *
 * A change of a place's holder (T2).
 */
struct _MusterHolding
{
  MusterObject parent_instance;

  const MusterId place;
  const MusterId faction;
  const char *const name;
  const int day;
  const MusterId battle;
  const MusterResult result;
  const gboolean is_first;
  const gboolean is_secret;
};

/**
 * MusterStake:
 * @from: (nullable): who held @place before the battle
 * @to: the winner's faction that would take it
 *
 * What a battle's aftermath can hand over (T4).
 */
typedef struct
{
  MusterPlace *place;
  MusterFaction *from;
  MusterFaction *to;
  gboolean is_handed_over;
} MusterStake;

/**
 * muster_holding_supersedes:
 * @earlier: (nullable): what holds so far on @day, of those recorded before @self for its place
 *
 * Returns: whether @self holds on @day instead
 */
gboolean muster_holding_supersedes (MusterHolding *self, MusterHolding *earlier, int day);

/**
 * muster_place_get_holder:
 *
 * Returns: (transfer none) (nullable): who holds it today
 */
MusterFaction *muster_place_get_holder (MusterPlace *self);

/**
 * muster_place_set_holder:
 * @faction: (nullable): who holds it from today
 *
 * The change is secret until it is revealed. Another on the same day corrects it.
 */
void muster_place_set_holder (MusterPlace *self, MusterFaction *faction);

/**
 * muster_battle_get_stake:
 * @stake: (out): the place, and between whom it would pass
 *
 * Returns: whether @battle was won at a place that the winner's side did not hold
 */
gboolean muster_battle_get_stake (MusterBattle *battle, MusterStake *stake);

/**
 * muster_battle_find_handover:
 *
 * Returns: (transfer none) (nullable): the change of holder that @battle made, if that still counts
 */
MusterHolding *muster_battle_find_handover (MusterBattle *battle);

/**
 * muster_battle_hand_over:
 *
 * Hands the place at stake, if there is one, to the winner of @battle, or takes that back (T4).
 */
void muster_battle_hand_over (MusterBattle *battle, gboolean is_handed_over);

G_END_DECLS
