/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/squadron/muster-squadron.h"

G_BEGIN_DECLS

/**
 * muster_squadron_get_current_turn:
 *
 * Returns: (transfer none) (nullable): the turn that is being played
 */
MusterTurn *muster_squadron_get_current_turn (MusterSquadron *self);

/**
 * muster_squadron_seat:
 *
 * Puts a new member into the turn that it shares, or into a new one at the end (S8).
 */
void muster_squadron_seat (MusterSquadron *self, MusterMember *member);

/**
 * muster_squadron_share_initiative:
 *
 * Changes which enemies share a roll in mid-battle; their turns must then be rolled anew (S8), all
 * but that of whoever is acting.
 */
void muster_squadron_share_initiative (MusterSquadron *self, MusterEnemyInitiative sharing);

/**
 * muster_squadron_add_guest:
 *
 * Returns: (transfer none): a turn for someone outside budgets and morale (S11)
 */
MusterTurn *
muster_squadron_add_guest (MusterSquadron *self, const char *name, MusterSide side, int modifier);

/**
 * muster_squadron_remove_guest:
 *
 * If it was the guest's turn, the next one begins.
 */
void muster_squadron_remove_guest (MusterSquadron *self, MusterTurn *guest);

gboolean muster_squadron_awaits_initiative (MusterSquadron *self);

/**
 * muster_squadron_roll_initiative:
 *
 * Rolls for every turn that has no initiative yet.
 */
void muster_squadron_roll_initiative (MusterSquadron *self);

/**
 * muster_squadron_next_turn:
 *
 * Ends the current turn, counting down its members' conditions, and begins the next one that has
 * anybody left.
 */
void muster_squadron_next_turn (MusterSquadron *self);

gboolean muster_squadron_has_previous_turn (MusterSquadron *self);

/**
 * muster_squadron_previous_turn:
 *
 * Goes back a turn and, unlike Undo, leaves all else as it is.
 */
void muster_squadron_previous_turn (MusterSquadron *self);

void muster_turn_roll (MusterTurn *self);

/**
 * muster_turn_set_initiative:
 * @total: the table's own roll, with its modifier, as a player calls it out (G2)
 */
void muster_turn_set_initiative (MusterTurn *self, int total);

/**
 * muster_turn_set_leader:
 *
 * Picks the member whose modifier counts. A roll already made keeps its die (S8).
 */
void muster_turn_set_leader (MusterTurn *self, MusterMember *leader);

void muster_turn_move (MusterTurn *self, guint position);

G_END_DECLS
