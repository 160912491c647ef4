/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/field/muster-commander.h"
#include "rules/muster-error.h"

G_BEGIN_DECLS

/* Gives the active unit a legal order. */
typedef MusterOrder (*Player) (MusterField *field, MusterDice *dice);

/* The commander, as a Player. */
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

/* What follows sets up scenes, and asserts as it goes. Hexes are written as they are called out. */

#define ALLIES MUSTER_SIDE_ALLIES
#define ENEMY MUSTER_SIDE_ENEMY

/* An order, written as ORDER (MOVE, .hex = at ("C3")). */
#define ORDER(name, ...) ((MusterOrder) { .kind = MUSTER_ORDER_KIND_##name, __VA_ARGS__ })

/* Adds a unit of QR 2 and its type's usual figures, written as ADD (field, ALLIES, LANCERS, "C3").
 */
#define ADD(field, side, type, hex) add_unit (field, side, MUSTER_UNIT_TYPE_##type, hex)

MusterHex at (const char *name);
int add_unit (MusterField *field, MusterSide side, MusterUnitType type, const char *hex);

/* Sets the terrain of some hexes, such as "C3 C4". */
void paint (MusterField *field, MusterTerrain terrain, const char *hexes);

/* Starts the battle with the units' turns in the order in which they were added. */
void start_in_order (MusterField *field);

void give (MusterField *field, MusterOrder order);
void assert_refused (MusterField *field, MusterOrder order, const char *reason);

/* Answers the pending request, which must be this check of this unit's, with a typed @face. */
#define ROLL(field, kind, unit, face) roll_check (field, MUSTER_FIELD_CHECK_KIND_##kind, unit, face)
MusterFieldRequest roll_check (MusterField *field, MusterFieldCheckKind kind, int unit, int face);

/* Has the active unit attack @target, with @face on the die. */
void attack_with (MusterField *field, int target, int face);

G_END_DECLS
