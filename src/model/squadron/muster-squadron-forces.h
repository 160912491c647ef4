/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/armies/muster-troop.h"
#include "model/game/muster-player.h"
#include "model/squadron/muster-squadron.h"

G_BEGIN_DECLS

/**
 * MusterArrival:
 * @statblock: the campaign's own, or any other, of which the campaign then keeps a copy
 * @troop: (nullable): the roster line that they are drawn from
 * @weight: what each counts for toward Decimation (M5)
 * @is_hidden: whether they arrive without the players knowing (S9)
 *
 * Creatures that join a battle under way.
 */
typedef struct
{
  MusterStatblock *statblock;
  MusterTroop *troop;
  int count;
  int weight;
  gboolean is_hidden;
} MusterArrival;

/**
 * muster_squadron_take_field:
 *
 * Turns the plan into members and turns, on copies that no later edit reaches. It is what
 * muster_battle_start() does for this kind of battle.
 */
void muster_squadron_take_field (MusterSquadron *self);

/**
 * muster_squad_reinforce:
 * @self: a squad of a battle under way; one that sat out, or was empty, takes the field now
 */
gboolean muster_squad_reinforce (MusterSquad *self, const MusterArrival *arrival, GError **error);

/**
 * muster_squadron_bring_in:
 * @faction: one of the war's, which gets a new squad
 */
gboolean muster_squadron_bring_in (MusterSquadron *self,
                                   MusterFaction *faction,
                                   const MusterArrival *arrival,
                                   GError **error);

/**
 * muster_squad_name_commander:
 *
 * Returns: (transfer none): who leads it, whether or not it has taken the field
 */
const char *muster_squad_name_commander (MusterSquad *self);

/**
 * muster_squad_hand_over:
 * @player: (nullable): who commands it from now on, or %NULL for the GM (S11)
 */
gboolean muster_squad_hand_over (MusterSquad *self, MusterPlayer *player, GError **error);

/**
 * muster_member_rename:
 * @name: its own name, or "" to go by its number
 */
void muster_member_rename (MusterMember *self, const char *name);

/**
 * muster_squadron_propose_result:
 *
 * Returns: the result, once a side that had members has nobody fighting (S10)
 */
MusterResult muster_squadron_propose_result (MusterSquadron *self);

/**
 * muster_squad_dup_title:
 *
 * Returns: (transfer full): its commander's name, after its own if it has one
 */
char *muster_squad_dup_title (MusterSquad *self);

/**
 * muster_group_dup_label:
 *
 * Returns: (transfer full): what its members are called together, such as "Elite Pikeman"
 */
char *muster_group_dup_label (MusterGroup *self);

G_END_DECLS
