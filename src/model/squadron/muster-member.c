/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/squadron/muster-member.h"

#include <glib/gi18n.h>

#include "model/muster-enums.h"
#include "model/squadron/muster-squadron.h"

static const struct
{
  const char *label;
  const char *icon_name;
} fates[] = {
  [MUSTER_FATE_FIGHTING] = { N_ ("Fighting"), "muster-heart-symbolic" },
  [MUSTER_FATE_DEAD] = { N_ ("Dead"), "muster-skull-symbolic" },
  [MUSTER_FATE_FLED] = { N_ ("Fled"), "muster-fled-symbolic" },
  [MUSTER_FATE_CAPTURED] = { N_ ("Captured"), "muster-captured-symbolic" },
};

static const MusterProperty properties[] = {
  MUSTER_TEXT (MusterMember, name),
  MUSTER_INT (MusterMember, number, 0, G_MAXINT / 2, 0),
  MUSTER_BOOLEAN (MusterMember, is_named),
  MUSTER_INT (MusterMember, hp, 0, MUSTER_MAX_HIT_POINTS, 0),
  MUSTER_INT (MusterMember, temporary_hp, 0, MUSTER_MAX_HIT_POINTS, 0),
  MUSTER_ENUM (MusterMember, fate, muster_fate),
  MUSTER_BOOLEAN (MusterMember, is_hurt),
  MUSTER_BOOLEAN (MusterMember, is_hidden),
  MUSTER_INT (MusterMember, n_attacks, 0, MUSTER_MAX_ROUTINE_STEPS, 0),
  MUSTER_BOOLEAN (MusterMember, has_acted),
  MUSTER_REFERENCE (MusterMember, target, muster_member),
  MUSTER_INT (MusterMember, regenerated_round, 0, MUSTER_MAX_CLOCK, 0),
  MUSTER_INTS (MusterMember, uses_spent, 0, G_MAXINT),
  MUSTER_INTS (MusterMember, uses_back, 0, MUSTER_MAX_CLOCK),
  MUSTER_INTS (MusterMember, uses_due, FALSE, TRUE),
  MUSTER_LIST (MusterMember, conditions, muster_condition),
  MUSTER_LIST (MusterMember, lapsed, muster_condition),
};

MUSTER_DEFINE_OBJECT (MusterMember, muster_member, MUSTER_TYPE_OBJECT, properties)

MusterGroup *
muster_member_get_group (MusterMember *self)
{
  return muster_object_get_ancestor (self, MUSTER_TYPE_GROUP);
}

MusterSquad *
muster_member_get_squad (MusterMember *self)
{
  return muster_object_get_ancestor (self, MUSTER_TYPE_SQUAD);
}

MusterStatblock *
muster_member_get_statblock (MusterMember *self)
{
  return muster_group_get_statblock (muster_member_get_group (self));
}

const MusterCombatant *
muster_member_get_combatant (MusterMember *self)
{
  return muster_statblock_get_combatant (muster_member_get_statblock (self));
}

MusterModifiers
muster_member_get_modifiers (MusterMember *self)
{
  MusterModifiers modifiers = { 0 };

  g_return_val_if_fail (MUSTER_IS_MEMBER (self), modifiers);

  muster_list_foreach (MusterCondition, condition, self->conditions)
    {
      MusterConditionTerms terms = muster_condition_get_terms (condition);

      muster_modifiers_add (&modifiers, muster_squadron_get_family (muster_squadron_of (self)),
                            &terms);
    }

  return modifiers;
}

int
muster_member_get_ac (MusterMember *self)
{
  return muster_member_get_statblock (self)->ac +
         muster_member_get_modifiers (self).to[MUSTER_FIGURE_AC];
}

int
muster_member_get_max_hp (MusterMember *self)
{
  MusterModifiers modifiers = muster_member_get_modifiers (self);

  return muster_modifiers_get_max_hp (&modifiers, muster_member_get_combatant (self));
}

int
muster_member_get_uses_left (MusterMember *self, int pool)
{
  const MusterCombatant *combatant = muster_member_get_combatant (self);
  int spent;

  g_return_val_if_fail (pool >= 0 && pool < combatant->n_pools, 0);

  spent = pool < (int) self->uses_spent->len ? g_array_index (self->uses_spent, int, pool) : 0;

  return MAX (combatant->pools[pool].size - spent, 0);
}

const char *
muster_fate_get_label (MusterFate fate)
{
  return _ (fates[fate].label);
}

const char *
muster_fate_get_icon_name (MusterFate fate)
{
  return fates[fate].icon_name;
}
