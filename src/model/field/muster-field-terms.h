/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/field/muster-field-battle.h"

G_BEGIN_DECLS

/* How a battle can be won short of the last unit: by breaking points (F21) and by its aim (F22). */

/**
 * muster_field_battle_set_breaking_point:
 * @percent: of the STR that @side brought on, or 0 to fight to the last
 */
void muster_field_battle_set_breaking_point (MusterFieldBattle *self, MusterSide side, int percent);

/**
 * muster_field_battle_mark:
 *
 * Makes @hex one of those to hold, or not. The first gives the battle a round to hold them by, if
 * it has none. Successive hexes are undone together.
 */
gboolean
muster_field_battle_mark (MusterFieldBattle *self, MusterHex hex, gboolean marked, GError **error);

/**
 * muster_field_describe_aim:
 *
 * Returns: (transfer full) (nullable): the round to hold by and who holds how many, unless the
 *   battle has no aim
 */
char *muster_field_describe_aim (const MusterField *field);

G_END_DECLS
