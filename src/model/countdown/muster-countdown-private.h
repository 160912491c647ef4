/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/countdown/muster-countdown-log.h"
#include "model/countdown/muster-countdown.h"

G_BEGIN_DECLS

/* What the model knows of a step and the rules do not. The result waits for the last of several. */
typedef struct
{
  gpointer subject;
  const char *text;
  const char *roller;
  const MusterRoll *roll;
  int heads[MUSTER_N_SIDES];
  gboolean was_unseen;
  gboolean is_one_of_several;
} MusterCountdownFacts;

/* Every order comes through here, to be checked by the rules, written back and logged. */
gboolean muster_countdown_give (MusterCountdown *self,
                                const MusterCountdownOrder *order,
                                MusterCountdownFacts facts,
                                GError **error);

/* Ends, corrects or reopens the battle to fit how its counters have moved. */
void muster_countdown_follow_counters (MusterCountdown *self, MusterCounters before);

/* Returns the order that settles @self, or an objective made up on the spot if that is %NULL. */
MusterCountdownOrder muster_task_get_order (MusterTask *self, MusterResult result);

gboolean muster_countdown_play_out (MusterBattle *battle, GError **error);

/* Lets the players see the objectives from now on, if the party has no mission left (C3, G4). */
void muster_countdown_turn_to_objectives (MusterCountdown *self);

/* Whether the counters must not show what came of @inner until the GM reveals it (G4). */
gboolean muster_countdown_holds_back (MusterCountdown *self, MusterBattle *inner);

/* Takes in whatever has happened in its inner battles, as far as it can for now. */
void muster_countdown_catch_up (MusterCountdown *self);

/* Reopening gives the last point back, so the objective or unit that took it must not as well. */
void muster_countdown_forget_last_point (MusterCountdown *self, MusterSide side);

void muster_countdown_follow (MusterBattle *battle, MusterBattle *inner);
const char *muster_countdown_describe_inner (MusterBattle *battle, MusterBattle *inner);
gboolean muster_countdown_owns_its_battles (MusterCountdown *self);

G_END_DECLS
