/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/armies/muster-faction.h"

G_BEGIN_DECLS

/**
 * muster_faction_details_present:
 * @parent: any widget in the window
 *
 * Opens a dialog on a faction's name, side, usual morale, colour, emblem and notes.
 */
void muster_faction_details_present (MusterFaction *faction, gpointer parent);

G_END_DECLS
