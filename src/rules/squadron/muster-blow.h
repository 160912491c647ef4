/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/squadron/muster-skirmish.h"

G_BEGIN_DECLS

/* The action of a blow that was called out, and is in no statblock. */
#define MUSTER_CALLED_ACTION (-1)

/**
 * MusterAim:
 * @MUSTER_AIM_SPREAD: the attacks are shared out evenly among the targets
 * @MUSTER_AIM_FOCUS: they go to the first target until it falls, and then to the next
 */
typedef enum /*< skip >*/
{
  MUSTER_AIM_SPREAD,
  MUSTER_AIM_FOCUS,
} MusterAim;

/**
 * MusterVolleyChoice:
 * @steps: what each attacker does, in order, as places among its combatant's actions. An attack
 *   with several rays is listed once for each.
 * @n_steps: 0 if @called says what happens instead
 * @called: damage as it was typed. It is an attack if it has a total, as in "27 for 18 slashing";
 *   otherwise the targets save against @dc, unless that is 0.
 * @save: counted as a #MusterAction's is
 * @modifier: added to each attack, or to each save
 * @edge: the GM's advantage or disadvantage on those, which conditions may cancel (K1)
 * @is_thrown: whether a weapon that serves for both is used at range
 * @has_earlier: whether @n_earlier attacks count as made in this turn, whatever really was (K1)
 * @has_amount: whether @amount is the table's own roll for an effect that all targets share (G2)
 *
 * What a volley does, whoever does it to whom (K11). All zero is the usual.
 */
typedef struct
{
  int steps[MUSTER_MAX_ROUTINE_STEPS];
  int n_steps;

  MusterTypedDamage called;
  int dc;
  int save;
  MusterSaveRule save_rule;

  MusterAim aim;
  int modifier;
  MusterKeep edge;
  gboolean is_thrown;
  gboolean has_earlier;
  int n_earlier;
  gboolean has_amount;
  int amount;
} MusterVolleyChoice;

/**
 * MusterBlowEdit:
 * @attacker: the id of a fighter, or 0 if there is none
 * @target: the id of a fighter; 0 for an attack of a statblock's, whose edit follows it to any
 * target
 * @face: the table's own d20, or 0 (G2)
 * @has_total: whether @total is the table's own, with every modifier in it
 * @has_degree: whether @degree is the GM's word (G1)
 * @has_damage: whether @damage is the table's own, doubled or halved already but before defences
 * @is_blocked: whether the target blocks with its shield (K7)
 * @overturned: see muster_defences_apply()
 *
 * What the GM has changed in one blow of a volley.
 */
typedef struct
{
  int attacker;
  int step;
  int target;

  int face;
  gboolean has_total;
  int total;
  gboolean has_degree;
  MusterDegree degree;
  gboolean has_damage;
  int damage;
  gboolean is_blocked;
  guint32 overturned;
} MusterBlowEdit;

/**
 * MusterBlow:
 * @attacker: a fighter, or %MUSTER_NOBODY
 * @step: its place in the volley's steps
 * @action: its place among the attacker's actions, or %MUSTER_CALLED_ACTION
 * @face: the d20 that counts; 0 if none was rolled or only a total is known
 * @other_face: the one that advantage or disadvantage left aside, or 0
 * @against: the target's AC, or the DC of its save
 * @degree: how the attack did, or how the save did
 * @is_typed: whether the d20, the total or the degree is the table's own
 * @shared: the one roll of an effect, before any of its targets saved; 0 for an attack
 * @rolled: the damage before defences, or the healing
 * @taken: what defences made of that
 * @can_block: whether the target has a shield raised that could take some of it
 * @blocked: how much its shield took
 * @amount: what the target lost or regained, temporary hit points included
 * @persists: whether it left persistent damage (K6)
 *
 * One attack, save or healing with its working.
 */
typedef struct
{
  int attacker;
  int target;
  int step;
  int action;
  MusterEffect effect;

  int face;
  int other_face;
  MusterKeep keep;
  int modifier;
  int total;
  int against;
  MusterDegree degree;
  gboolean is_typed;

  int shared;
  int rolled;
  MusterDamageTaken taken;
  gboolean can_block;
  int blocked;
  int amount;
  gboolean persists;
  int hp_before;
  int hp_after;
  gboolean falls;
} MusterBlow;

/**
 * MusterRollCount:
 * @n_landed: those that went the attacker's way, the critical ones among them
 */
typedef struct
{
  int n_made;
  int n_landed;
  int n_critical;
} MusterRollCount;

/**
 * MusterVolleySum:
 * @attacks: how many were made, and how many hit
 * @saves: how many were made, and how many failed
 *
 * What some blows come to. Begin with zeros.
 */
typedef struct
{
  MusterRollCount attacks;
  MusterRollCount saves;
  int damage;
  int healing;
  int n_fallen;
} MusterVolleySum;

/**
 * MusterVolleyOrder:
 * @attackers: (array length=n_attackers): fighters of one kind. Those who cannot act, or have no
 *   use left, are passed over. What was called out needs none.
 * @targets: (array length=n_targets): fighters
 * @edits: (array length=n_edits): what the GM has changed
 * @seed: that of its dice. Each blow has a stretch of them to itself, so that it shows the same
 *   faces whatever else is changed.
 */
typedef struct
{
  const MusterVolleyChoice *choice;
  const int *attackers;
  int n_attackers;
  const int *targets;
  int n_targets;
  const MusterBlowEdit *edits;
  int n_edits;
  guint64 seed;
} MusterVolleyOrder;

/**
 * muster_action_count_attacks:
 *
 * Returns: how many steps one use of @self takes, which is 1 unless it is an attack of several rays
 */
int muster_action_count_attacks (const MusterAction *self);

void muster_volley_sum_add (MusterVolleySum *self, const MusterBlow *blow);

/**
 * muster_volley_sum_describe:
 *
 * Returns: (transfer full): such as "7 of 16 hit, 1 critical · 135 damage · 1 falls"
 */
char *muster_volley_sum_describe (const MusterVolleySum *self);

/**
 * muster_blow_get_outcome_label:
 *
 * Returns: (transfer none): such as "Hit", "Critical" or "Critical failure"; "" if it had no d20
 */
const char *muster_blow_get_outcome_label (const MusterBlow *self);

G_END_DECLS
