/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/squadron/muster-condition.h"
#include "model/squadron/muster-squad.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_MEMBER (muster_member_get_type ())

G_DECLARE_FINAL_TYPE (MusterMember, muster_member, MUSTER, MEMBER, MusterObject)

/**
 * MusterMember:
 * @name: what it is called, such as "Pikeman 3"
 * @number: its number among its side's creatures of its kind
 * @is_named: whether @name is its own, and not made from @number
 * @is_hurt: whether it has taken damage, however it has healed since (M3)
 * @is_hidden: whether the players do not know of it (S9)
 * @n_attacks: with @has_acted, @target and @regenerated_round, as a #MusterFighter's
 * @uses_spent: with @uses_back and @uses_due, the #MusterUses of each of its combatant's pools
 * @conditions: its #MusterCondition objects
 * @lapsed: those as they were before a turn changed them, for going back (K5)
 *
 * One creature of a #MusterGroup, from Start on.
 */
struct _MusterMember
{
  MusterObject parent_instance;

  const char *const name;
  const int number;
  const gboolean is_named;
  const int hp;
  const int temporary_hp;
  const MusterFate fate;
  const gboolean is_hurt;
  const gboolean is_hidden;
  const int n_attacks;
  const gboolean has_acted;
  const MusterId target;
  const int regenerated_round;
  const GArray *const uses_spent;
  const GArray *const uses_back;
  const GArray *const uses_due;
  MusterList *const conditions;
  MusterList *const lapsed;
};

MusterGroup *muster_member_get_group (MusterMember *self);
MusterSquad *muster_member_get_squad (MusterMember *self);

/**
 * muster_member_get_statblock:
 *
 * Returns: (transfer none): the battle's own copy, with any adjustment made
 */
MusterStatblock *muster_member_get_statblock (MusterMember *self);

const MusterCombatant *muster_member_get_combatant (MusterMember *self);

/**
 * muster_member_get_modifiers:
 *
 * Returns: what its conditions come to (K4). Its AC and its most hit points, below, include them.
 */
MusterModifiers muster_member_get_modifiers (MusterMember *self);
int muster_member_get_ac (MusterMember *self);
int muster_member_get_max_hp (MusterMember *self);

/**
 * muster_member_get_uses_left:
 * @pool: a place among its combatant's pools
 */
int muster_member_get_uses_left (MusterMember *self, int pool);

const char *muster_fate_get_label (MusterFate fate);
const char *muster_fate_get_icon_name (MusterFate fate);

G_END_DECLS
