/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/armies/muster-troop.h"
#include "model/muster-campaign.h"
#include "model/squadron/muster-squadron.h"

G_BEGIN_DECLS

/**
 * muster_squadron_add_usual_squads:
 *
 * Gives each of the campaign's players, and each faction of the war's enemy, an empty squad.
 */
void muster_squadron_add_usual_squads (MusterSquadron *self);

/**
 * muster_squadron_add_player:
 *
 * Returns: (transfer none): a new, empty squad
 */
MusterSquad *muster_squadron_add_player (MusterSquadron *self, MusterPlayer *player);
MusterSquad *
muster_squadron_add_faction (MusterSquadron *self, MusterFaction *faction, MusterSide side);

/**
 * muster_squad_add_creatures:
 * @statblock: the campaign's own, or any other, of which the campaign then keeps a copy
 * @troop: (nullable): the roster line that they are drawn from
 *
 * Returns: (transfer none): the group that they joined or now make up
 */
MusterGroup *muster_squad_add_creatures (MusterSquad *self,
                                         MusterStatblock *statblock,
                                         MusterTroop *troop,
                                         int count);

G_END_DECLS
