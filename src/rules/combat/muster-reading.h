/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads what a statblock says into a combatant's values. What is not certain is left unread. */

#pragma once

#include "rules/combat/muster-combatant.h"

G_BEGIN_DECLS

/**
 * MusterWording:
 * @figures: if not empty, read in place of @text: a line such as "DC 24 basic Reflex, 6d6 fire,
 *   20-foot burst, range 90 feet, 2/day"
 *
 * The words of an ability or a spell. None is %NULL.
 */
typedef struct
{
  const char *name;
  const char *traits;
  const char *text;
  const char *figures;
} MusterWording;

/* What reaches this far can be used on an enemy who has not closed (K12). */
#define MUSTER_RANGED_FEET 30

/* An ability that takes one to three actions is an action for each. */
#define MUSTER_MAX_VARIANTS 3

/**
 * muster_read_strike:
 * @action: gains the damage, and what @traits say
 * @damage: such as "2d8+4 slashing plus 1d6 persistent fire plus Grab"
 * @traits: such as "agile, deadly d10, magical"
 *
 * Returns: (transfer full) (not nullable): what is left of @damage, such as "Grab"
 */
char *muster_read_strike (MusterAction *action, const char *damage, const char *traits);

/**
 * muster_read_effect:
 * @base: the action so far, with the DC and the attack bonus to use if @wording names none
 * @variants: (out caller-allocates): @base with its effect
 *
 * Returns: how many @variants there are; 0 if no effect was understood
 */
int muster_read_effect (const MusterCombatant *combatant,
                        const MusterWording *wording,
                        const MusterAction *base,
                        MusterAction variants[MUSTER_MAX_VARIANTS]);

/**
 * muster_read_uses:
 * @pool: (out caller-allocates): how often it can be used
 *
 * Returns: whether there is a limit
 */
gboolean muster_read_uses (const MusterWording *wording, MusterPool *pool);

/**
 * muster_read_regeneration:
 * @wording: an ability, or as its name one remark on hit points, such as "fast healing 5"
 * @regeneration: (out caller-allocates): what it says
 *
 * Returns: whether it gives hit points back to its owner each turn
 */
gboolean muster_read_regeneration (const MusterWording *wording, MusterRegeneration *regeneration);

/**
 * muster_read_routines:
 * @self: a combatant with its Strikes, which gains the routines
 * @text: such as "The captain makes two attacks: one with its bite and one with its claws."
 * @abilities: (array zero-terminated=1): the names of its other abilities, which @text may mention
 *
 * Returns: whether any routine was understood
 */
gboolean
muster_read_routines (MusterCombatant *self, const char *text, const char *const *abilities);

/**
 * muster_find_named_strike:
 *
 * Returns: the place of the first of its Strikes that @text names, or -1
 */
int muster_find_named_strike (const MusterCombatant *self, const char *text);

/**
 * muster_read_shield:
 * @text: a Pathfinder creature's gear, remarks on its AC and abilities' figures
 */
MusterShield muster_read_shield (const char *text);

G_END_DECLS
