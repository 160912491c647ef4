/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/muster-rules.h"

struct _MusterRules
{
  GObject parent_instance;

  MusterGameSystem *system;
  MusterHouseRules house_rules;
  MusterDice dice;
  GQueue script;
};

G_DEFINE_FINAL_TYPE (MusterRules, muster_rules, G_TYPE_OBJECT)

static int
roll_die (gpointer self, int sides)
{
  return muster_rules_roll_die (self, sides);
}

static void
muster_rules_finalize (GObject *object)
{
  MusterRules *self = MUSTER_RULES (object);

  muster_game_system_free (self->system);
  g_queue_clear (&self->script);

  G_OBJECT_CLASS (muster_rules_parent_class)->finalize (object);
}

static void
muster_rules_class_init (MusterRulesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_rules_finalize;
}

static void
muster_rules_init (MusterRules *self)
{
  muster_rules_set_system (self, muster_game_system_for_family (MUSTER_FAMILY_PF2E));
  self->house_rules.panic_desertion = MUSTER_DEFAULT_PANIC_DESERTION;
  self->house_rules.countdown_losses = MUSTER_DEFAULT_COUNTDOWN_LOSSES;
}

MusterRules *
muster_rules_new (void)
{
  return g_object_new (MUSTER_TYPE_RULES, NULL);
}

const MusterGameSystem *
muster_rules_get_system (MusterRules *self)
{
  g_return_val_if_fail (MUSTER_IS_RULES (self), NULL);

  return self->system;
}

void
muster_rules_set_system (MusterRules *self, const MusterGameSystem *system)
{
  MusterGameSystem *copy;

  g_return_if_fail (MUSTER_IS_RULES (self));
  g_return_if_fail (muster_game_system_validate (system, NULL));

  /* Copied first, since @system may be the one that it replaces. */
  copy = muster_game_system_copy (system, NULL, NULL);
  g_clear_pointer (&self->system, muster_game_system_free);
  self->system = copy;
}

const MusterHouseRules *
muster_rules_get_house_rules (MusterRules *self)
{
  g_return_val_if_fail (MUSTER_IS_RULES (self), NULL);

  return &self->house_rules;
}

void
muster_rules_set_house_rules (MusterRules *self, const MusterHouseRules *house_rules)
{
  g_return_if_fail (MUSTER_IS_RULES (self));

  self->house_rules = *house_rules;
}

MusterDice
muster_rules_get_dice (MusterRules *self)
{
  g_return_val_if_fail (MUSTER_IS_RULES (self), (MusterDice) { 0 });

  return self->dice;
}

void
muster_rules_set_dice (MusterRules *self, MusterDice dice)
{
  g_return_if_fail (MUSTER_IS_RULES (self));

  self->dice = dice;
}

void
muster_rules_script_dice (MusterRules *self, const int *faces, guint n_faces)
{
  g_return_if_fail (MUSTER_IS_RULES (self));

  for (guint i = 0; i < n_faces; i++)
    g_queue_push_tail (&self->script, GINT_TO_POINTER (faces[i]));
}

int
muster_rules_roll_die (MusterRules *self, int sides)
{
  int face;

  g_return_val_if_fail (MUSTER_IS_RULES (self), 1);

  if (g_queue_is_empty (&self->script))
    return muster_dice_roll (&self->dice, sides);

  face = GPOINTER_TO_INT (g_queue_pop_head (&self->script));
  g_return_val_if_fail (face >= 1 && face <= sides, 1);

  return face;
}

MusterRoll
muster_rules_roll (MusterRules *self, const MusterRollRequest *request)
{
  g_return_val_if_fail (MUSTER_IS_RULES (self), (MusterRoll) { 0 });

  return muster_roll_request_answer (request, roll_die, self);
}
