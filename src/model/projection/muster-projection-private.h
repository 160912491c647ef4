/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/countdown/muster-countdown.h"
#include "model/projection/muster-projection.h"
#include "model/squadron/muster-squadron.h"

G_BEGIN_DECLS

MusterHealth muster_health_judge (int left, int full);

/**
 * muster_projection_add_turn:
 *
 * Returns: (transfer none): a turn with the badge of @side and no members, until the next is added
 */
MusterShownTurn *
muster_projection_add_turn (MusterProjection *self, const char *title, MusterSide side);

void muster_projection_set_round (MusterProjection *self, int round);

void muster_project_countdown (MusterProjection *self, MusterCountdown *battle);
void muster_project_field (MusterProjection *self, MusterFieldBattle *battle);
void muster_project_squadron (MusterProjection *self, MusterSquadron *battle);

G_END_DECLS
