/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/statblock/muster-understanding.h"

#include <glib/gi18n.h>

#include "rules/combat/muster-combat-words.h"
#include "rules/combat/muster-lexicon.h"
#include "rules/muster-string.h"

static char *
explain_action (const MusterCombatant *combatant, const MusterAction *action)
{
  const MusterDamage *damage = &action->damage;
  GString *text = g_string_new_take (muster_action_describe (action, combatant->family));

  if (action->effect == MUSTER_EFFECT_OTHER)
    muster_string_take (text, "", g_strdup (_ ("only its uses")));
  if (action->is_agile)
    muster_string_take (text, ", ", g_strdup (C_ ("weapon trait", "agile")));
  if (damage->deadly_dice > 0)
    muster_string_take (
        text, ", ",
        g_strdup_printf (_ ("deadly %dd%d"), damage->deadly_dice, damage->deadly_sides));
  if (damage->fatal_sides > 0)
    muster_string_take (text, ", ", g_strdup_printf (_ ("fatal d%d"), damage->fatal_sides));
  if (action->origin == MUSTER_ORIGIN_STRIKE)
    muster_lexicon_list (text, (MusterTerm) { .traits = damage->traits }, combatant->family);
  if (action->pool != MUSTER_NO_POOL)
    muster_string_take (text, "; ", muster_pool_describe (&combatant->pools[action->pool]));
  if (action->effect != MUSTER_EFFECT_OTHER && action->timing == MUSTER_TIMING_TRIGGERED)
    muster_string_take (text, "; ", g_strdup (_ ("when the GM calls for it")));

  return g_string_free_and_steal (text);
}

static void
explain_actions (GString *text,
                 const MusterCombatant *combatant,
                 MusterOrigin origin,
                 guint position)
{
  for (int i = -1; (i = muster_combatant_find_action (combatant, origin, position, i)) >= 0;)
    {
      const MusterAction *action = &combatant->actions[i];
      g_autofree char *line = explain_action (combatant, action);

      if (origin != MUSTER_ORIGIN_SPELL)
        muster_string_take (text, "\n", g_steal_pointer (&line));
      else if (action->effect != MUSTER_EFFECT_OTHER)
        muster_string_take (text, "\n", g_strdup_printf ("%s: %s", action->name, line));
    }
}

static void
explain_spell (GString *text, const MusterCombatant *combatant, const char *name)
{
  for (int i = 0; i < combatant->n_actions; i++)
    if (combatant->actions[i].origin == MUSTER_ORIGIN_SPELL &&
        g_ascii_strcasecmp (combatant->actions[i].name, name) == 0)
      muster_string_take (text, "\n",
                          muster_action_describe (&combatant->actions[i], combatant->family));
}

static void
explain_regeneration (GString *text, const MusterCombatant *combatant, MusterAbility *ability)
{
  MusterWording wording = muster_ability_get_wording (ability);
  MusterRegeneration read;

  if (muster_read_regeneration (&wording, &read) && read.amount == combatant->regeneration.amount)
    muster_string_take (text, "\n",
                        muster_regeneration_describe (&combatant->regeneration, combatant->family));
}

char *
muster_statblock_explain_part (MusterStatblock *self, MusterObject *part)
{
  const MusterCombatant *combatant;
  guint position;
  GString *text;

  g_return_val_if_fail (MUSTER_IS_STATBLOCK (self) && muster_object_is_within (part, self), NULL);

  combatant = muster_statblock_get_combatant (self);
  position = muster_object_get_position (part);
  text = g_string_new (NULL);

  if (MUSTER_IS_STRIKE (part))
    explain_actions (text, combatant, MUSTER_ORIGIN_STRIKE, position);
  else if (muster_object_get_list (part) == self->spells)
    explain_spell (text, combatant, muster_object_get_name (part));
  else if (muster_ability_is_multiattack (MUSTER_ABILITY (part)))
    for (int i = 0; i < combatant->n_routines; i++)
      muster_string_take (text, "\n", muster_routine_describe (&combatant->routines[i], combatant));
  else
    {
      explain_actions (text, combatant, MUSTER_ORIGIN_ABILITY, position);
      explain_actions (text, combatant, MUSTER_ORIGIN_SPELL, position);
      explain_regeneration (text, combatant, MUSTER_ABILITY (part));
    }

  return g_string_free_and_steal (text);
}

char *
muster_statblock_explain_defences (MusterStatblock *self)
{
  g_autoptr (GPtrArray) unread = NULL;
  MusterDefences written = { 0 };
  const MusterCombatant *combatant;
  GString *text;

  g_return_val_if_fail (MUSTER_IS_STATBLOCK (self), NULL);

  unread = muster_statblock_read_defences (self, &written);
  combatant = muster_statblock_get_combatant (self);
  text = g_string_new (NULL);

  for (int i = 0; i < written.n_entries; i++)
    muster_string_take (text, "; ", muster_defence_describe (&written.entries[i], self->family));
  if (written.is_crit_immune)
    muster_string_take (text, "; ", g_strdup (_ ("immunity to critical hits")));
  if (combatant->shield.bonus > 0)
    muster_string_take (text, "; ",
                        g_strdup_printf (combatant->shield.can_block
                                             ? _ ("shield +%d that blocks %d")
                                             : _ ("shield +%d"),
                                         combatant->shield.bonus, combatant->shield.hardness));
  if (combatant->regeneration.amount > 0)
    muster_string_take (text, "; ",
                        muster_regeneration_describe (&combatant->regeneration, self->family));
  if (combatant->thresholds[0] > 0)
    muster_string_take (text, "; ",
                        g_strdup_printf (_ ("thresholds %d and %d"), combatant->thresholds[0],
                                         combatant->thresholds[1]));

  for (guint i = 0; i < unread->len; i++)
    muster_string_take (text, "; ",
                        g_strdup_printf (_ ("“%s” is only text"), (char *) unread->pdata[i]));

  return g_string_free_and_steal (text);
}

char *
muster_ability_suggest_figures (MusterAbility *self)
{
  MusterStatblock *statblock;
  const MusterCombatant *combatant;
  g_autofree char *figures = NULL;
  const MusterAction *action;
  int place;

  g_return_val_if_fail (MUSTER_IS_ABILITY (self), NULL);

  statblock = muster_object_get_ancestor (self, MUSTER_TYPE_STATBLOCK);
  combatant = muster_statblock_get_combatant (statblock);
  place = muster_combatant_find_action (combatant, MUSTER_ORIGIN_ABILITY,
                                        muster_object_get_position (self), -1);
  if (place < 0 || muster_object_get_list (self) != statblock->abilities)
    return g_strdup ("");

  action = &combatant->actions[place];
  figures = muster_action_describe (action, combatant->family);

  return g_strconcat (action->effect == MUSTER_EFFECT_ATTACK ? "attack " : "", figures,
                      action->is_ranged && action->feet < MUSTER_RANGED_FEET
                          ? ", range " G_STRINGIFY (MUSTER_RANGED_FEET) " feet"
                          : "",
                      NULL);
}
