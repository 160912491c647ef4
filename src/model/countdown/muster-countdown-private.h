/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/countdown/muster-countdown.h"

G_BEGIN_DECLS

/* Every move of the counters comes through here, to be logged. It never ends the battle. */
void muster_countdown_record (MusterCountdown *self, MusterCounters after, MusterLogFacts facts);

/* Gives a waiting task its result, with all that follows from it. */
void muster_countdown_play_task (MusterCountdown *self, MusterTask *task, MusterResult result);

/* Takes in whatever has happened in its inner battles, as far as it can for now. */
void muster_countdown_catch_up (MusterCountdown *self);

/* Reopening gives the last point back, so the objective or unit that took it must not as well. */
void muster_countdown_forget_last_point (MusterCountdown *self, MusterSide side);

void muster_countdown_follow (MusterBattle *battle, MusterBattle *inner);
gboolean muster_countdown_owns_its_battles (MusterCountdown *self);

G_END_DECLS
