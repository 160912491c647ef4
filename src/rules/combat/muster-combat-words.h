/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/combat/muster-combatant.h"

G_BEGIN_DECLS

/* A combatant's values, put into the user's language. */

const char *muster_damage_type_get_label (MusterDamageType type, MusterFamily family);

/**
 * muster_damage_part_format:
 *
 * Returns: (transfer full): its dice alone, such as "2d8+4", the same in every locale
 */
char *muster_damage_part_format (const MusterDamagePart *self);

/**
 * muster_defence_describe:
 *
 * Returns: (transfer full): such as "resistance to physical 5 (except silver)"
 */
char *muster_defence_describe (const MusterDefence *self, MusterFamily family);

/**
 * muster_action_describe:
 *
 * Returns: (transfer full): its figures without its name, such as "+17, 2d8+6 piercing" or
 *   "DC 24 basic Reflex, 6d6 fire, 20-foot burst"; "" for %MUSTER_EFFECT_OTHER
 */
char *muster_action_describe (const MusterAction *self, MusterFamily family);

/**
 * muster_pool_describe:
 *
 * Returns: (transfer full): such as "3 a day" or "recharge 5–6"
 */
char *muster_pool_describe (const MusterPool *self);

/**
 * muster_regeneration_describe:
 *
 * Returns: (transfer full): such as "regains 20 a turn unless it has taken acid, fire"
 */
char *muster_regeneration_describe (const MusterRegeneration *self, MusterFamily family);

/**
 * muster_routine_describe:
 *
 * Returns: (transfer full): such as "Bite, Claw × 2"
 */
char *muster_routine_describe (const MusterRoutine *self, const MusterCombatant *combatant);

G_END_DECLS
