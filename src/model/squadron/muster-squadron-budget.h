/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/armies/muster-troop.h"
#include "model/squadron/muster-squadron.h"
#include "model/war/muster-war.h"

G_BEGIN_DECLS

/* What a planned battle costs, and what is amiss with it. All of it is derived, and only advice
 * (G1). */

/**
 * MusterSpending:
 *
 * The XP that a side has spent, and that it may.
 */
typedef struct
{
  int xp;
  int budget;
} MusterSpending;

/**
 * MusterCommitment:
 * @here: how many the battle in question draws
 * @elsewhere: how many other unfinished battles draw
 * @rival: (nullable): the first of those
 * @spare: how many are left in the roster; negative if it is overdrawn
 */
typedef struct
{
  int here;
  int elsewhere;
  MusterSquadron *rival;
  int spare;
} MusterCommitment;

/**
 * muster_squad_is_force:
 *
 * Returns: whether it is a faction's, of any size, rather than a squad for a player to run
 */
gboolean muster_squad_is_force (MusterSquad *self);

/**
 * muster_squad_get_owner_name:
 *
 * Returns: (transfer none): the name of its faction or player, or a word for having none
 */
const char *muster_squad_get_owner_name (MusterSquad *self);

/**
 * muster_squad_get_usual_player:
 *
 * Returns: (transfer none) (nullable): the player whose squad it is, whoever runs it today (S11)
 */
MusterPlayer *muster_squad_get_usual_player (MusterSquad *self);

/**
 * muster_group_get_adjusted_level:
 *
 * Returns: the level that it is priced at (S5)
 */
double muster_group_get_adjusted_level (MusterGroup *self);

/**
 * muster_squadron_price:
 *
 * Returns: what one creature of @level costs in this battle (S1)
 */
MusterCost muster_squadron_price (MusterSquadron *self, double level);

/**
 * muster_group_describe_origin:
 *
 * Returns: (transfer full): a phrase that names the company or army that it is drawn from, if any
 */
char *muster_group_describe_origin (MusterGroup *self);

int muster_group_count_xp (MusterGroup *self);
int muster_squadron_get_player_budget (MusterSquadron *self);

/**
 * muster_squadron_get_usual_enemy_budget:
 *
 * Returns: the sum of the budgets of the players' squads that take part (S4, S11)
 */
int muster_squadron_get_usual_enemy_budget (MusterSquadron *self);

/**
 * muster_squadron_get_spending:
 *
 * An allied faction with no budget of its own may spend what it likes.
 */
MusterSpending muster_squadron_get_spending (MusterSquadron *self, MusterSide side);

/**
 * muster_squad_get_budget:
 *
 * Returns: its XP, or %MUSTER_NO_BUDGET for a faction that was given none of its own
 */
int muster_squad_get_budget (MusterSquad *self);

/**
 * muster_squad_count_xp_left:
 *
 * A faction with no budget has what is left of the enemy's, or as an ally of one player's.
 *
 * Returns: the XP that it can still spend; negative if it has overspent
 */
int muster_squad_count_xp_left (MusterSquad *self);

MusterSquadAssessment muster_squad_assess (MusterSquad *self);

/**
 * muster_squad_list_warnings:
 *
 * Returns: (transfer full): a line for each rule that it bends and each troop that it overdraws
 */
GStrv muster_squad_list_warnings (MusterSquad *self);

/**
 * muster_troop_get_commitment:
 * @battle: (nullable): the battle in question
 */
MusterCommitment muster_troop_get_commitment (MusterTroop *self, MusterSquadron *battle);

/**
 * muster_troop_opposes:
 *
 * Returns: whether its faction is on the other side of the war from @squad
 */
gboolean muster_troop_opposes (MusterTroop *self, MusterSquad *squad);

G_END_DECLS
