/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/field/muster-commander.h"

G_BEGIN_DECLS

/* Gives the active unit a legal order. */
typedef MusterOrder (*Player) (MusterField *field, MusterDice *dice);

MusterOrder play_automatically (MusterField *field, MusterDice *dice);

/* Picks evenly among the kinds of order that are legal, then among that kind's hexes or targets. */
MusterOrder play_at_random (MusterField *field, MusterDice *dice);

/* Attacks the nearest enemy that it can. Otherwise it closes in just far enough to attack, or else
 * dashes. */
MusterOrder play_nearest (MusterField *field, MusterDice *dice);

/* Returns a number from @lowest to @highest. */
int pick (MusterDice *dice, int lowest, int highest);

/* Twelve units a side, deployed on a 20 by 15 map. The seed picks qualities and terrain, and each
 * side's are the other's mirror image. */
MusterField *new_mirrored_battle (guint64 seed);

/* Rolls whatever is due. */
void roll_all (MusterField *field, MusterDice *dice, GArray *events);

G_END_DECLS
